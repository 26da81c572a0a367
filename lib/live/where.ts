import { z } from "zod";

export const whereSchema = z.object({
  /** What people call the place: "Description", "Source", "Versions". */
  label: z.string().max(80),
  /** The name of the field that has their cursor. */
  field: z.string().max(200).nullable(),
});
export type Where = z.infer<typeof whereSchema>;
