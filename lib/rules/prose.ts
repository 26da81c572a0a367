import type { Span } from "@/lib/text/span";
import type { Subject } from "./rule";

export interface Line {
  text: string;
  start: number;
}

const FENCE = /^[ \t>]{0,16}(`{3,}|~{3,})/;

/** The lines of Markdown that stand outside code fences, and the fence left open, if any. */
export function splitProse(markdown: string): { lines: Line[]; unclosed: Line | null } {
  const lines: Line[] = [];
  let open: { line: Line; marker: string } | null = null;
  for (const match of markdown.matchAll(/[^\r\n]+/g)) {
    const line = { text: match[0], start: match.index };
    const [opening, marker] = FENCE.exec(line.text) ?? [];
    const rest = line.text.slice(opening?.length);
    if (open) {
      if (marker?.startsWith(open.marker) && rest.trim() === "") open = null;
    } else if (marker && !(marker.startsWith("`") && rest.includes("`"))) {
      open = { line, marker };
    } else {
      lines.push(line);
    }
  }
  return { lines, unclosed: open?.line ?? null };
}

const proseByReading = new WeakMap<Subject["reading"], Line[]>();

/** The prompt's lines outside code fences, as they stand in the file. */
export function promptProse({ file, reading }: Subject): Line[] {
  const known = proseByReading.get(reading);
  if (known) return known;
  const { start, end } = reading.promptSpan;
  const { lines } = splitProse(file.text.slice(start, end));
  const placed = lines.map((line) => ({ text: line.text, start: line.start + start }));
  proseByReading.set(reading, placed);
  return placed;
}

export function spanOfMatch(line: Line, match: RegExpExecArray): Span {
  const start = line.start + match.index;
  return { start, end: start + match[0].length };
}
