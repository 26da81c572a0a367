import { z } from "zod";
import { type AnswerField, type Answers, answersSchema, blankAnswers } from "@/lib/agent/answers";
import { draftedSchema } from "@/lib/assist/drafted";
import { boundaryEditSchema } from "@/lib/routing/boundary";

export const FLOW_KEY = "muster:flow";

export const LONGEST_JOB = 2_000;

export const STEPS = ["describe", "shape", "route", "confirm"] as const;
export type Step = (typeof STEPS)[number];

export const STEP_TITLES: Record<Step, string> = {
  describe: "Describe",
  shape: "Shape",
  route: "Route",
  confirm: "Confirm",
};

const DESCRIBED: readonly string[] = ["job", "name", "division", "targets"] satisfies AnswerField[];
const ROUTED: readonly string[] = [
  "summary",
  "triggers",
  "exclusions",
  "tags",
  "shouldGet",
  "shouldNotGet",
  "upstream",
  "downstream",
] satisfies AnswerField[];

export function stepOf(field: string | null): Step {
  if (DESCRIBED.includes(field ?? "")) return "describe";
  return ROUTED.includes(field ?? "") ? "route" : "shape";
}

/** Without the fields that have defaults, which even a partial schema would fill in. */
const changeSchema = answersSchema.omit({ computedOutputs: true, bindings: true }).partial();

/** All that the flow knows. It lives in the browser until the person confirms or saves. */
export const flowSchema = z.object({
  answers: answersSchema,
  /** The sentence that the answers were proposed from, or null before any proposal. */
  proposedFrom: z.string().nullable(),
  reasons: z.record(z.string(), z.string()),
  questions: z.array(
    z.object({
      id: z.string(),
      question: z.string(),
      background: z.string(),
      options: z.array(z.object({ label: z.string(), change: changeSchema })),
      recommended: z.number(),
      chosen: z.number(),
    }),
  ),
  rosterTags: z.array(z.string()),
  /** What it asks of its neighbours. */
  boundaryEdits: z.array(boundaryEditSchema).default([]),
  /** The blueprint that covers the role, and that the person chose not to start from. */
  declined: z.string().nullable().default(null),
  /** The ids of the seeded behaviour cases that the person left out. */
  declinedCases: z.array(z.string()).default([]),
  drafted: draftedSchema.nullable().default(null),
  /** The namesake whose draft the person agreed to replace. */
  overwrite: z.string().nullable(),
  /** The interview was begun again for a stored agent. */
  isRestart: z.boolean().default(false),
});
export type Flow = z.infer<typeof flowSchema>;

export const EMPTY_FLOW: Flow = {
  answers: blankAnswers(),
  proposedFrom: null,
  reasons: {},
  questions: [],
  rosterTags: [],
  boundaryEdits: [],
  declined: null,
  declinedCases: [],
  drafted: null,
  overwrite: null,
  isRestart: false,
};

type Proposal = Pick<Flow, "answers" | "reasons" | "rosterTags"> & {
  questions: Omit<Flow["questions"][number], "chosen">[];
};

export function flowFrom(proposal: Proposal): Flow {
  return {
    ...EMPTY_FLOW,
    ...proposal,
    questions: proposal.questions.map((one) => ({ ...one, chosen: one.recommended })),
    proposedFrom: proposal.answers.job,
  };
}

/** A reason explains a proposal, so it goes once the person has changed that answer. */
export function withAnswers(flow: Flow, change: Partial<Answers>): Flow {
  return {
    ...flow,
    answers: { ...flow.answers, ...change },
    reasons: Object.fromEntries(Object.entries(flow.reasons).filter(([key]) => !(key in change))),
    overwrite: "name" in change ? null : flow.overwrite,
  };
}

export interface AnswersProps {
  answers: Answers;
  onChange: (change: Partial<Answers>) => void;
}
