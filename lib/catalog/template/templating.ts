import { z } from "zod";

/** The template that one prompt was last built with. */
export const lineageSchema = z.object({
  /** The team's member, or `self` for an agent. */
  id: z.string(),
  template: z.string(),
  name: z.string(),
  revision: z.number(),
  /** What stands before and after each input in a run. It is never exported to a host. */
  user: z.array(z.string()),
  unfilled: z.array(z.string()),
});
export type Lineage = z.infer<typeof lineageSchema>;

export const SELF = "self";

/** How a design uses prompt templates. */
export const templatingSchema = z.object({
  /** False in a version, whose prompts hold the result already. */
  applies: z.boolean(),
  preference: z.string(),
  workflow: z.string(),
  variables: z.array(z.object({ name: z.string(), value: z.string() })),
  lineage: z.array(lineageSchema),
});
export type Templating = z.infer<typeof templatingSchema>;

export function blankTemplating(): Templating {
  return { applies: true, preference: "", workflow: "", variables: [], lineage: [] };
}
