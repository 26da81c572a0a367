import { type Content, contentSchema } from "@/lib/formats/content";
import type { Merged, Reconcile } from "./merge-text";
import { chooseChanged, mergeValue } from "./merge-value";
import { mergeWords } from "./merge-words";
import { syntaxFaults } from "./syntax-faults";

/** If one side's text ends in a closing quote, only one of the two orders parses. */
const BY_WORD: Reconcile[] = [mergeWords, (...sides) => mergeWords(...sides, true)];

/**
 * Merges files by line and the sidecar by field and item id. Lines that both changed merge by word,
 * so long as the files then parse as well as they did. With no base, any difference clashes.
 */
export function mergeContent(
  base: Content | null,
  ours: Content,
  theirs: Content,
): Merged<Content> {
  const whole = chooseChanged(base, ours, theirs);
  if (whole.clean || !base || [ours, theirs].some(({ format }) => format !== base.format)) {
    return whole;
  }
  const mergeWith = (reconcile?: Reconcile) =>
    asContent(mergeValue("", { base, ours, theirs }, reconcile));
  const byLine = mergeWith() ?? whole;
  if (byLine.clean) return byLine;

  const faults = Math.max(syntaxFaults(byLine.ours), syntaxFaults(byLine.theirs));
  for (const reconcile of BY_WORD) {
    const byWord = mergeWith(reconcile);
    if (byWord && [byWord.ours, byWord.theirs].every((side) => syntaxFaults(side) <= faults)) {
      return byWord;
    }
  }
  return byLine;
}

function asContent(merged: Merged<unknown>): Merged<Content> | null {
  const ours = contentSchema.safeParse(merged.ours).data;
  const theirs = merged.clean ? ours : contentSchema.safeParse(merged.theirs).data;
  return ours && theirs ? { ours, theirs, clean: merged.clean } : null;
}
