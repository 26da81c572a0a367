import { z } from "zod";
import { bindingSchema, computedOutputSchema } from "@/lib/catalog/binding";
import { FORMAT_IDS } from "@/lib/formats/format-id";
import { toolPolicySchema } from "./tool-policy";
import { COLORS, DIVISIONS, LANGUAGES } from "./vocabulary";

const lines = z.array(z.string());

/** What a person settled in the guided flow. Any text may be blank while they work. */
export const answersSchema = z.object({
  language: z.enum(LANGUAGES),
  /** The blueprint that these answers started from. */
  blueprint: z.string().nullable(),

  /** Its one job, in the person's own sentence. */
  job: z.string(),
  name: z.string(),
  division: z.enum(DIVISIONS),
  targets: z.array(z.enum(FORMAT_IDS)).min(1),

  /** What it knows and where it works: stack, audience, conventions. */
  expertise: z.string(),
  capabilities: z.array(z.object({ title: z.string(), detail: z.string() })),
  /** How it thinks and talks. */
  personality: z.string(),
  hardRules: z.array(z.object({ rule: z.string(), reason: z.string() })),
  nonGoals: lines,
  workflow: lines,
  outputs: z.array(z.object({ title: z.string(), example: z.string(), computed: z.boolean() })),
  computedOutputs: z.array(computedOutputSchema).default([]),
  bindings: z.array(bindingSchema).default([]),
  successCriteria: lines,
  tools: toolPolicySchema,
  model: z.string().nullable(),
  color: z.enum(COLORS),

  /** The description before its TRIGGER and DO NOT TRIGGER clauses. */
  summary: z.string(),
  triggers: lines,
  exclusions: z.array(z.object({ topic: z.string(), owner: z.string() })),
  tags: lines,
  shouldGet: lines,
  shouldNotGet: lines,
  upstream: lines,
  downstream: lines,
});
export type Answers = z.infer<typeof answersSchema>;
export type AnswerField = keyof Answers;

export function blankAnswers(): Answers {
  return {
    language: "en",
    blueprint: null,
    job: "",
    name: "",
    division: "Custom",
    targets: ["claude"],
    expertise: "",
    capabilities: [],
    personality: "",
    hardRules: [],
    nonGoals: [],
    workflow: [],
    outputs: [],
    computedOutputs: [],
    bindings: [],
    successCriteria: [],
    tools: { allow: ["Read", "Grep", "Glob"], deny: [] },
    model: null,
    color: "blue",
    summary: "",
    triggers: [],
    exclusions: [],
    tags: [],
    shouldGet: [],
    shouldNotGet: [],
    upstream: [],
    downstream: [],
  };
}
