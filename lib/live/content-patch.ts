import { dequal } from "dequal";
import { z } from "zod";
import { type Content, contentSchema } from "@/lib/formats/content";
import { lineEditsBetween } from "@/lib/text/edits-between";
import { applyEdits } from "@/lib/text/span";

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

export function patchBetween(before: Content, after: Content): ContentPatch {
  if (!dequal(withoutText(before), withoutText(after))) return { whole: after };
  return {
    edits: after.files.map(({ text }, at) => lineEditsBetween(before.files[at]?.text ?? "", text)),
  };
}

export function applyPatch(content: Content, patch: ContentPatch): Content {
  if ("whole" in patch) return patch.whole;
  const [definition = content.files[0], ...others] = content.files.map((file, at) => ({
    ...file,
    text: applyEdits(file.text, patch.edits[at] ?? []),
  }));
  return { ...content, files: [definition, ...others] };
}

function withoutText(content: Content): unknown {
  return { ...content, files: content.files.map(({ path, encoding }) => [path, encoding]) };
}
