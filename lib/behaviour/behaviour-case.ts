import { z } from "zod";

/** Failing an assertion that guards a non-goal breaks a hard rule. */
const base = z.object({ nonGoal: z.boolean().optional() });

export const assertionSchema = z.discriminatedUnion("kind", [
  base.extend({ kind: z.enum(["contains", "not_contains"]), text: z.string() }),
  base.extend({ kind: z.literal("pattern"), pattern: z.string() }),
  /** The schema is text, so that one which is half typed still saves. */
  base.extend({ kind: z.literal("json_schema"), schema: z.string() }),
  base.extend({ kind: z.enum(["tool_called", "tool_not_called"]), tool: z.string() }),
  base.extend({ kind: z.literal("numbers_traced") }),
  base.extend({ kind: z.literal("rubric"), rubric: z.string() }),
]);
export type Assertion = z.infer<typeof assertionSchema>;

export const cannedResultSchema = z.object({ tool: z.string(), result: z.string() });
export type CannedResult = z.infer<typeof cannedResultSchema>;

export const behaviourCaseSchema = z.object({
  id: z.string().min(1),
  name: z.string().optional(),
  input: z.string(),
  assertions: z.array(assertionSchema),
  /** Given in order for calls of that tool, in place of running it. The last one repeats. */
  canned: z.array(cannedResultSchema).optional(),
});
export type BehaviourCase = z.infer<typeof behaviourCaseSchema>;
