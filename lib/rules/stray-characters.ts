import type { Span } from "@/lib/text/span";
import type { Fix } from "./finding";

export interface Stray extends Span {
  text: string;
}

export function straysIn(
  text: string,
  pattern: RegExp,
  isNeeded: (stray: Stray) => boolean,
): Stray[] {
  return [...text.matchAll(pattern)]
    .map(({ 0: found, index }) => ({ text: found, start: index, end: index + found.length }))
    .filter((stray) => !isNeeded(stray));
}

/** "U+200B". */
export function codePointOf(text: string): string {
  return `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** One edit for all of them, however many there are. */
export function removeStrays(text: string, strays: readonly Stray[], safe: boolean): Fix {
  const start = strays[0]?.start ?? 0;
  const end = strays.at(-1)?.end ?? 0;
  const between = strays.map((stray, index) =>
    text.slice(stray.end, strays[index + 1]?.start ?? end),
  );
  const title = strays.length === 1 ? "Remove it" : "Remove them all";
  return { title, safe, kind: "text", edits: [{ start, end, text: between.join("") }] };
}
