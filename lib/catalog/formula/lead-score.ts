import { FORMULA_SERVER, mcpToolId } from "../capability";
import type { Formula } from "./formula";

/** What earns 25, 15 and 5 points in each part. */
const PARTS = {
  budget: ["allocated", "spent_on_alternative", "affordable"],
  authority: ["signer", "evaluator", "user"],
  need: ["costed", "named", "general"],
  timeline: ["this_quarter", "this_year", "some_day"],
} as const;
const parts = Object.entries(PARTS);

export const LEAD_SCORE_NAME = "lead_score";
export const LEAD_SCORE_ID = mcpToolId(FORMULA_SERVER, LEAD_SCORE_NAME);

/** Built in, because the sales template binds it. */
export const LEAD_SCORE: Formula = {
  title: "Lead score",
  description:
    "Scores a sales lead from 0 to 100 on budget, authority, need and timeline (BANT), from the strength of the evidence for each.",
  inputs: parts.map(([name, levels]) => ({
    name,
    type: "choice",
    description: `What the evidence shows of the ${name}. \`against\` when it speaks against, \`unknown\` when there is none.`,
    choices: [...levels, "against", "unknown"],
  })),
  outputs: [
    ...parts.map(([name, [strong, fair, weak]]) => ({
      name: `${name}_points`,
      expression: `switch(${name}, "${strong}", 25, "${fair}", 15, "${weak}", 5, "against", 0, "unknown", 10)`,
      description: "From 0 to 25.",
    })),
    {
      name: "enough_evidence",
      expression: 'sum([budget, authority, need, timeline] != "unknown") >= 2',
      description: "Whether two parts or more have evidence.",
    },
    {
      name: "score",
      expression:
        "if(enough_evidence, budget_points + authority_points + need_points + timeline_points, 50)",
      description: "The four parts together, or 50 without enough evidence.",
    },
  ],
  examples: [
    {
      inputs: {
        budget: "allocated",
        authority: "evaluator",
        need: "costed",
        timeline: "this_quarter",
      },
      expected: { authority_points: "15", score: "90" },
    },
    {
      inputs: { budget: "unknown", authority: "unknown", need: "general", timeline: "unknown" },
      expected: { enough_evidence: "false", score: "50" },
    },
    {
      inputs: { budget: "against", authority: "user", need: "named", timeline: "unknown" },
      expected: { enough_evidence: "true", score: "30" },
    },
  ],
};
