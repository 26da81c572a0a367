import type { Span } from "@/lib/text/span";
import type { Irregularity, ReadFailure } from "../format";
import type { Json } from "../json";
import { withLf } from "./lines";
import { joinLines, readPlainText, startsWithHashText } from "./plain-text";
import { PROSE_KEYS, type RawEntry } from "./split-entries";
import { type Anchors, parseStrictYaml, type StrictYaml } from "./strict-yaml";

export interface ValueReading {
  value: Json;
  span: Span;
  irregularities: Irregularity[];
  failure?: ReadFailure;
}

const INDICATOR = /^(?:["'[\]{}|>&*!%@`,]|[-?:](?:\s|$))/;
const SIMPLY_QUOTED = /^(?:"([^"\\\r\n]*)"|'([^'\r\n]*)')[ \t]*$/;
const NOT_TEXT = /^(?:true|false|null|~|[-+]?\.?\d[\w.+-]*)$/i;
const NESTED_KEY = /^[^\r\n]*?:(?:\s|$)/;
const ODD_INDENT = /^[\t\u00a0\u3000][\t\u00a0\u3000 ]*|^ +[\u00a0\u3000][\u00a0\u3000 ]*/gm;

/** Most values are one plain or simply quoted line, and never reach the YAML parser. */
export function readValue(text: string, entry: RawEntry, anchors: Anchors): ValueReading {
  const start = valueStart(text, entry);
  if (start === null) {
    return {
      value: null,
      span: { start: entry.afterColon, end: entry.afterColon },
      irregularities: [],
    };
  }
  const source = text.slice(start, endOf(entry));
  const quoted = SIMPLY_QUOTED.exec(source);
  if (quoted) {
    const span = { start, end: start + source.trimEnd().length };
    return { value: quoted[1] ?? quoted[2] ?? "", span, irregularities: [] };
  }
  const isMap = start > entry.lines[0].end && !PROSE_KEYS.has(entry.key) && NESTED_KEY.test(source);
  return isMap || INDICATOR.test(source)
    ? readStructured(text, entry, start, anchors)
    : readPlain(text, entry, start, anchors);
}

function valueStart(text: string, { key, lines, afterColon }: RawEntry): number | null {
  for (const line of lines) {
    const rest = text.slice(Math.max(line.start, afterColon), line.end).trimStart();
    const isComment = rest.startsWith("#") && !startsWithHashText(rest, key);
    if (rest !== "" && !isComment) return line.end - rest.length;
  }
  return null;
}

function readPlain(text: string, entry: RawEntry, start: number, anchors: Anchors): ValueReading {
  const plain = readPlainText(text, entry, start);
  const hasColon = plain.irregularities.some(({ kind }) => kind === "unquoted-colon");
  if (hasColon && entry.lines.length > 1 && !PROSE_KEYS.has(entry.key)) {
    return failed(entry, plain.span, "it has both text and indented keys");
  }
  const typed = NOT_TEXT.test(plain.value) ? parseStrictYaml(plain.value, anchors) : null;
  if (!typed?.ok || typeof typed.value === "string") return plain;
  if (typed.value === null || !isTextKey(entry.key)) return { ...plain, value: typed.value };
  return { ...plain, irregularities: [invalid(entry, plain.span)] };
}

function readStructured(
  text: string,
  entry: RawEntry,
  start: number,
  anchors: Anchors,
): ValueReading {
  // Swapping one character for one keeps the parser's offsets true of the file.
  const written = text.slice(entry.afterColon, endOf(entry)).replace(/\r(?!\n)/g, "\n");
  const source = written.replace(ODD_INDENT, (indent) => " ".repeat(indent.length));
  const strict = parseStrictYaml(source, anchors);
  const whole = { start, end: start + text.slice(start, endOf(entry)).trimEnd().length };
  const isBlock = /^[|>]/.test(text.charAt(start));
  const losesWord = PROSE_KEYS.has(entry.key) && startsWithIdleAnchor(text, whole);

  if (strict.ok && !losesWord && !(isBlock && entry.unindented)) {
    const { value } = strict;
    const parsed = text.slice(start, entry.afterColon + strict.end).trimEnd();
    const span = { start, end: start + parsed.length };
    const isText = typeof value === "string";
    if (isText || !PROSE_KEYS.has(entry.key)) {
      const irregularities = source === written ? unindented(entry, span) : [invalid(entry, span)];
      // The line break that closes a block scalar is layout, and no part of what was said.
      return { value: isText && isBlock ? value.replace(/\n$/, "") : value, span, irregularities };
    }
  }
  const meant = !strict.ok && strict.overLimit ? null : recover(text, entry, whole, strict);
  if (meant) return meant;
  const offset = Math.max(start, entry.afterColon + (strict.ok ? 0 : strict.offset));
  const span = { start: Math.min(offset, whole.end), end: whole.end };
  return { ...failed(entry, span, strict.ok ? "it is not text" : strict.message), span: whole };
}

/** `&word` before plain text is an anchor to YAML. If no alias names it, it was meant as text. */
function startsWithIdleAnchor(text: string, { start, end }: Span): boolean {
  const name = /^&(\S+)\s+[^\s"'|>]/.exec(text.slice(start, end))?.[1];
  return name !== undefined && !text.includes(`*${name}`);
}

/** Text that only looks like YAML syntax: stray quotes, a leading bracket or asterisk. */
function recover(
  text: string,
  entry: RawEntry,
  span: Span,
  strict: StrictYaml,
): ValueReading | null {
  const source = text.slice(span.start, span.end);
  const isProse = PROSE_KEYS.has(entry.key);
  if (!isProse && entry.lines.length > 1) return null;
  if (!isProse && /^\*\w+$/.test(source)) return null;
  if (!strict.ok && /^[[{]/.test(source) && !isBalanced(source)) return null;

  const irregularities = entry.unindented ? unindented(entry, span) : [invalid(entry, span)];
  const header = /^[|>][-+\d]{0,2}[ \t]*[\r\n]+/.exec(source);
  if (header) {
    const value = withLf(source.slice(header[0].length)).replace(/^[ \t]+/gm, "");
    return { value, span, irregularities };
  }
  const quote = /^["']/.exec(source)?.[0];
  const inside = source.slice(1);
  if (quote && (inside.endsWith(quote) || !inside.includes(quote))) {
    if (!isProse && !inside.endsWith(quote)) return null;
    const unquoted = inside.endsWith(quote) ? inside.slice(0, -1) : inside;
    const value = joinLines(unquoted.replaceAll('\\"', '"'), entry.unindented !== null);
    // `"Read", "Grep"` is several quoted words, where the outer quotes are no pair.
    if (isProse || !/["'],\s*["']/.test(inside)) return { value, span, irregularities };
  }
  const plain = readPlainText(text, entry, span.start);
  return { value: plain.value, span: plain.span, irregularities };
}

function unindented({ key, unindented: line }: RawEntry, { end }: Span): Irregularity[] {
  return line ? [{ kind: "unindented-continuation", key, span: { start: line.start, end } }] : [];
}

function invalid({ key }: RawEntry, span: Span): Irregularity {
  return { kind: "invalid-value", key, span };
}

function failed({ key }: RawEntry, span: Span, cause: string): ValueReading {
  const reason = cause.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
  return {
    value: null,
    span,
    irregularities: [],
    failure: {
      span,
      message: `The value of \`${key}\` cannot be read: ${reason}.`,
      remedy: "Check its quotes, brackets and indentation, or write it as plain text in quotes.",
    },
  };
}

function isBalanced(source: string): boolean {
  return source.split(/[[{]/).length === source.split(/[\]}]/).length;
}

function isTextKey(key: string): boolean {
  return key === "name" || PROSE_KEYS.has(key);
}

function endOf({ lines }: RawEntry): number {
  return (lines.at(-1) ?? lines[0]).end;
}
