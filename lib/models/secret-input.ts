import { z } from "zod";

/** A key as an owner gives it: the name of a variable on the server, or the key itself. */
export const secretInputSchema = z.union([
  z.strictObject({ env: z.string().trim().max(200) }),
  z.strictObject({ value: z.string().max(16_384) }),
]);
export type SecretInput = z.infer<typeof secretInputSchema>;

/** All that a page may know of a stored key. */
export interface SecretSummary {
  /** The variable that holds it, or null where it is sealed. */
  env: string | null;
  /** Why it cannot be read now, and what to do about it. */
  problem: string | null;
}
