import { z } from "zod";

/** A DO NOT TRIGGER clause for a neighbour, which goes live with the agent that asks for it. */
export const boundaryEditSchema = z.object({
  /** The neighbour's name. */
  id: z.string().min(1),
  /** The work that the neighbour lets go of. Empty where only its prompts were confirmed. */
  topic: z.string(),
  /** Prompts that a person confirmed as the neighbour's own, where it has too few cases. */
  prompts: z.array(z.string()),
});
export type BoundaryEdit = z.infer<typeof boundaryEditSchema>;

/** A person's word that the router is wrong about one case. */
export const disputeSchema = z.object({
  /** The case's prompt. */
  id: z.string().min(1),
  reason: z.string().trim().min(1),
});
export type Dispute = z.infer<typeof disputeSchema>;
