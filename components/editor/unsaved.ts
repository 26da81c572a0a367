import { z } from "zod";
import { contentSchema } from "@/lib/formats/content";

export const unsavedSchema = z.object({
  /** What was edited. By the time that the edit is sent, the server may no longer have it. */
  base: z.object({ revision: z.number(), content: contentSchema }),
  /** A save that was sent and never answered. */
  unanswered: contentSchema.nullable(),
  content: contentSchema,
});
export type Unsaved = z.infer<typeof unsavedSchema>;
