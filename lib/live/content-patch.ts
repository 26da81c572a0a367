import { dequal } from "dequal";
import type { Content } from "@/lib/formats/content";
import { lineEditsBetween } from "@/lib/text/edits-between";
import { applyEdits } from "@/lib/text/span";
import type { ContentPatch } from "./content-patch-schema";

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
