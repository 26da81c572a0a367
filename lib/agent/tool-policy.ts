import { z } from "zod";

export const toolPolicySchema = z.object({
  /** Null inherits every tool of the host. A list grants only those, and may be empty. */
  allow: z.array(z.string()).nullable(),
  deny: z.array(z.string()),
});
export type ToolPolicy = z.infer<typeof toolPolicySchema>;
