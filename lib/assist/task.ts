import { z } from "zod";
import type { TriggerCase } from "@/lib/agent/agent";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";

export const LONGEST_INSTRUCTION = 2_000;

const instruction = z.string().max(LONGEST_INSTRUCTION).default("");

export const taskSchema = z.discriminatedUnion("kind", [
  /** The section is a place in `sectionsOf(prompt)`, or null for the whole prompt. */
  z.object({ kind: z.literal("rewrite"), section: z.int().min(0).nullable(), instruction }),
  z.object({
    kind: z.literal("mend"),
    field: z.enum(["prompt", "description"]),
    rule: z.string(),
    message: z.string(),
    remedy: z.string(),
    /** The line that the finding is on, where that is known. */
    line: z.string().default(""),
    instruction,
  }),
  z.object({ kind: z.literal("sharpen"), instruction }),
  /** The whole prompt, from the answers of a guided flow. */
  z.object({ kind: z.literal("draft"), instruction }),
  z.object({ kind: z.literal("cases"), instruction }),
]);
export type Task = z.infer<typeof taskSchema>;
export type TextTask = Exclude<Task, { kind: "cases" }>;
export type TextField = "prompt" | "description";

/** The whole of a field, as it was sent and as the model would have it. */
export interface TextOffer {
  kind: "text";
  field: TextField;
  base: string;
  text: string;
}

export interface CasesOffer {
  kind: "cases";
  triggerCases: TriggerCase[];
  behaviourCases: BehaviourCase[];
}

/** Why nothing is on offer. */
export interface NoOffer {
  kind: "none";
  message: string;
  remedy: string;
}

export type Outcome = TextOffer | CasesOffer | NoOffer;

/** One line of the stream. `done` is always the last. */
export type AssistMessage =
  | { type: "start"; model: string }
  | { type: "delta"; text: string }
  | { type: "done"; outcome: Outcome };
