import { mergeText } from "@/lib/release/merge-text";
import { mergeWords } from "@/lib/release/merge-words";
import type { TextOffer } from "./task";

/** The present text with the model's change. Where the two clash, the model's lines stand. */
export function mergeOffer(
  { base, text }: Pick<TextOffer, "base" | "text">,
  present: string,
): { text: string; replacesEdits: boolean } {
  if (present === base) return { text, replacesEdits: false };
  // Without a line end, a line that is added at the end would count as a change to the last one.
  const { theirs, clean } = mergeText(`${base}\n`, `${present}\n`, `${text}\n`, mergeWords);
  return { text: theirs.trimEnd(), replacesEdits: !clean };
}
