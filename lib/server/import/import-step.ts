import { z } from "zod";
import { contentSchema } from "@/lib/formats/content";

/** One file of an import, as planned. The id is chosen up front so that a step is safe to repeat. */
export const importStepSchema = z.object({
  designId: z.string(),
  slug: z.string(),
  sourcePath: z.string(),
  content: contentSchema,
  action: z.enum(["create", "update", "unchanged"]),
  /** It may be another agent altogether, so the draft that it replaces is kept as a version. */
  replaces: z.boolean(),
  adopt: z.boolean(),
  /** The id of a linked folder that is to track the file. */
  linkedTo: z.string().optional(),
  notes: z.array(z.string()),
});
export type ImportStep = z.infer<typeof importStepSchema>;
