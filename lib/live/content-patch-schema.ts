import { z } from "zod";
import { contentSchema } from "@/lib/formats/content";

const editsSchema = z
  .array(z.object({ start: z.int().min(0), end: z.int().min(0), text: z.string() }))
  .refine(
    (edits) =>
      edits.every(({ start, end }, at) => start <= end && start >= (edits[at - 1]?.end ?? 0)),
    "A file's edits must be in order and must not overlap.",
  );

/** The way from one content to another: each file's edits if only text differs, else all of it. */
export const contentPatchSchema = z.union([
  z.object({ edits: z.array(editsSchema) }),
  z.object({ whole: contentSchema }),
]);
export type ContentPatch = z.infer<typeof contentPatchSchema>;
