import { diffArrays } from "diff";
import type { Span } from "@/lib/text/span";

/** `end` is where its line break starts, and `next` where the next line does. */
export interface Line extends Span {
  text: string;
  next: number;
}

const MAX_DIFF_EDITS = 2_000;

export function* linesOf(text: string, from = 0, to = text.length): Generator<Line> {
  const breaks = /\r\n|\r|\n/g;
  for (let start = from; start < to; ) {
    breaks.lastIndex = start;
    const found = breaks.exec(text);
    const end = Math.min(found?.index ?? to, to);
    const next = found ? Math.min(breaks.lastIndex, to) : to;
    yield { start, end, next, text: text.slice(start, end) };
    start = next;
  }
}

/** The line break in use at an offset: the next one, else the file's first. */
export function lineBreakAt(text: string, offset = 0): string {
  const lineBreak = /\r\n|\r|\n/;
  return (lineBreak.exec(text.slice(offset)) ?? lineBreak.exec(text))?.[0] ?? "\n";
}

export function withLf(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/** What is left of a stretch of text without the blank lines at either end. */
export function withoutBlankLines(text: string, from = 0, to = text.length): Span {
  const stretch = text.slice(from, to);
  let start = to - stretch.trimStart().length;
  let end = from + stretch.trimEnd().length;
  if (start >= end) return { start: to, end: to };
  while (start > from && !isBreak(text[start - 1])) start--;
  while (end < to && !isBreak(text[end])) end++;
  return { start, end };
}

/** A prompt as the agent holds it. */
export function tidyPrompt(text: string): string {
  const { start, end } = withoutBlankLines(text);
  return withLf(text.slice(start, end));
}

/**
 * `source` spells `before` line for line. Gives the source for `after`, in which every line that
 * did not change keeps its spelling and its own line break.
 */
export function respellLines(
  source: string,
  before: string,
  after: string,
  lineBreak: string,
  spell: (line: string) => string = (line) => line,
): string {
  const old = [...linesOf(source)];
  const wanted = after.split("\n");
  const changes = diffArrays(before.split("\n"), wanted, { maxEditLength: MAX_DIFF_EDITS });
  if (!changes) return wanted.map(spell).join(lineBreak);

  const lines: { text: string; ending: string }[] = [];
  let index = 0;
  for (const { added, removed, value } of changes) {
    for (const text of value) {
      const line = added ? undefined : old[index++];
      if (removed) continue;
      const ending = line ? source.slice(line.end, line.next) : "";
      lines.push({ text: line?.text ?? spell(text), ending: ending || lineBreak });
    }
  }
  return lines
    .map(({ text, ending }, at) => {
      if (at === lines.length - 1) return text;
      // After a lone CR, an empty line that ends in LF would fuse with it into one CRLF.
      const fuses = text === "" && ending === "\n" && lines[at - 1]?.ending === "\r";
      return text + (fuses ? "\r\n" : ending);
    })
    .join("");
}

function isBreak(character: string | undefined): boolean {
  return character === "\n" || character === "\r";
}
