import { z } from "zod";
import { jsonRecord, listOf, optionalNumber, optionalText, text } from "./blanks";

export const OUTCOMES = [
  "completed",
  "escalated",
  "waiting",
  "unrouted",
  "looped",
  "aborted",
  "denied",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  completed: "The work came to its end.",
  escalated: "The work ended with a person.",
  waiting: "Where it goes next depends on something that the scenario does not say.",
  unrouted: "No handoff took the work, or it went to a member that does not exist.",
  looped: "The work came round again with nothing changed.",
  aborted: "A member failed, and nothing recovered it.",
  denied: "A member used shared data without permission.",
};

export const SCENARIO_KINDS = ["happy", "boundary", "escalation", "failure", "custom"] as const;

export const faultSchema = z.object({
  member: text,
  kind: z.enum(["error", "timeout"]).default("error"),
  /** How many attempts fail before one works. Null is all of them. */
  times: optionalNumber,
  /** The `scenario` of the member's failure mode that this stands for. */
  failureMode: optionalText,
});
export type Fault = z.infer<typeof faultSchema>;

export const expectationSchema = z.object({
  route: listOf(z.string()),
  escalations: listOf(z.string()),
  outcome: z.enum(OUTCOMES).default("completed"),
  /** Every handoff that held, taken or not, but a fallback: `from → to`. Left out, any will do. */
  handoffs: listOf(z.string()),
});
export type Expectation = z.infer<typeof expectationSchema>;

export const scenarioSchema = z.object({
  id: text,
  name: text,
  kind: z.enum(SCENARIO_KINDS).default("custom"),
  /** The event or schedule that starts it. Left out, the coordinator receives the input. */
  trigger: optionalText,
  /** The workflow whose steps it follows. Left out, it follows the handoffs. */
  workflow: optionalText,
  input: jsonRecord.default(() => ({})),
  /** What each member adds to the data, visit by visit, since no model runs. */
  outputs: z.record(z.string(), z.array(jsonRecord)).default(() => ({})),
  /** The conditions in plain words that hold. Any other does not. */
  judgements: listOf(z.string()),
  faults: listOf(faultSchema),
  /** Set once a person has confirmed it. */
  expected: expectationSchema.nullable().default(null),
});
export type Scenario = z.infer<typeof scenarioSchema>;
