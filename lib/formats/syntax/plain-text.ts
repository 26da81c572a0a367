import type { Span } from "@/lib/text/span";
import type { Irregularity } from "../format";
import { withLf } from "./lines";
import { PROSE_KEYS, type RawEntry } from "./split-entries";

const WORD_BEFORE_A_SIGN = /\b(?:the|an?|by|with|of|per|and|or|issue|ticket|pr|order)$/i;

/** An unquoted value as its author meant it, and each thing that YAML would make of it instead. */
export function readPlainText(
  text: string,
  entry: RawEntry,
  start: number,
): { value: string; span: Span; irregularities: Irregularity[] } {
  const { key, lines, unindented } = entry;
  const last = lines.at(-1) ?? lines[0];
  const from = Math.max(start, last.start);
  const end = from + withoutComment(text.slice(from, last.end), key).trimEnd().length;
  const source = text.slice(start, end);

  const irregularities: Irregularity[] = [];
  const firstLines = unindented ? source.slice(0, unindented.start - start) : source;
  const colon = firstLines.search(/:(?:[ \t\r\n]|$)/);
  const hash = source.search(/(?<=^|[ \t\r\n])#/);
  if (unindented) {
    irregularities.push({
      kind: "unindented-continuation",
      key,
      span: { start: unindented.start, end },
    });
  } else if (colon !== -1) {
    const span = { start: start + colon, end: start + colon + 1 };
    irregularities.push({ kind: "unquoted-colon", key, span });
  }
  if (hash !== -1)
    irregularities.push({ kind: "unquoted-hash", key, span: { start: start + hash, end } });

  return { value: joinLines(source, unindented !== null), span: { start, end }, irregularities };
}

/** YAML folds indented lines into one. Lines at the margin were meant as lines. */
export function joinLines(source: string, keepBreaks: boolean): string {
  if (!/[\r\n]/.test(source)) return source;
  const lines = withLf(source).split("\n");
  if (keepBreaks) return lines.map((line) => line.trimEnd()).join("\n");
  return lines
    .map((line) => line.trim())
    .join("\n")
    .replace(/\n(\n*)/g, (_, more: string) => more || " ");
}

/** Whether `#…` at the start of a value is the value, as in `color: #ff0000`. */
export function startsWithHashText(value: string, key: string): boolean {
  return PROSE_KEYS.has(key)
    ? /^#[^\s#]/.test(value)
    : /^#(?:[\da-f]{3}){1,2}(?:\s|$)/i.test(value);
}

function withoutComment(line: string, key: string): string {
  for (const { index } of line.matchAll(/[ \t]#/g)) {
    const before = line.slice(Math.max(0, index - 10), index);
    const after = line.slice(index + 2, index + 8);
    const isText = PROSE_KEYS.has(key)
      ? /^(?:\S|\s(?:of\b|\d))/.test(after) || WORD_BEFORE_A_SIGN.test(before)
      : /^\d/.test(after);
    if (!isText) return line.slice(0, index);
  }
  return line;
}
