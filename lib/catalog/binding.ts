import { z } from "zod";

/** A capability that a design asks for. Only a required one binds; the rest are advice. */
export const bindingSchema = z.object({ id: z.string().min(1), required: z.boolean() });
export type Binding = z.infer<typeof bindingSchema>;

/** A number that a design gives as a conclusion, which a model must never work out itself. */
export const computedOutputSchema = z.object({
  /** What an answer calls it: "enterprise value". Tests find the number by this. */
  label: z.string(),
  /** The id of the capability that computes it. Null is a blocking gap. */
  tool: z.string().nullable(),
});
export type ComputedOutput = z.infer<typeof computedOutputSchema>;
