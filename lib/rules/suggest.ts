import { distance } from "fastest-levenshtein";

/** The known word that `word` is most likely a slip for, or null when none is close. */
export function suggest(word: string, known: readonly string[]): string | null {
  const typed = bare(word);
  const limit = typed.length < 4 ? 0 : typed.length < 8 ? 1 : 2;
  let best: { candidate: string; slips: number } | null = null;
  for (const candidate of known) {
    const slips = slipsBetween(typed, bare(candidate), limit);
    if (slips <= limit && (!best || slips < best.slips)) best = { candidate, slips };
  }
  return best?.candidate ?? null;
}

/** True when two words differ only in capitals and separators: `max_turns`, `maxTurns`. */
export function isRespelling(a: string, b: string): boolean {
  return bare(a) === bare(b);
}

/** What two respellings of a word share. */
export function bare(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}

/** Levenshtein counts two swapped letters as two edits, though a typist makes them in one. */
function slipsBetween(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return Number.POSITIVE_INFINITY;
  const edits = distance(a, b);
  const isSwap = edits === 2 && [...a].sort().join("") === [...b].sort().join("");
  return isSwap ? 1 : edits;
}
