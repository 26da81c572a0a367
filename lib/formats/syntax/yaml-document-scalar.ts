import type { Span } from "@/lib/text/span";
import type { YamlNode } from "./yaml-document-tree";

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/y;
const BLANK = /[ \t\n]/;

/** Where a stretch of a string's value is written, through quotes, escapes, indents and folds. */
export function spanWithin(text: string, node: YamlNode, within: Span): Span {
  const { value, form } = node;
  if (typeof value !== "string" || form === "alias" || value === "") return node;
  const spans = characterSpans(text, node, value);
  const last = value.trimEnd().length - 1;
  // A complaint about what is missing at the end points at the last character.
  const first = spans[Math.min(within.start, last)];
  const final = spans[Math.min(Math.max(within.end - 1, within.start), last)];
  return first && final ? { start: first.start, end: final.end } : node;
}

function characterSpans(text: string, { form, start, end }: YamlNode, value: string): Span[] {
  const quote = form === "quoted" ? text[start] : undefined;
  let at = form === "block" ? text.indexOf("\n", start) + 1 : start + (quote ? 1 : 0);
  const spans: Span[] = [];
  while (spans.length < value.length && at < end) {
    const wanted = value.charAt(spans.length);
    const written = text.charAt(at);
    ESCAPE.lastIndex = at;
    const escaped = quote === '"' ? ESCAPE.exec(text)?.[0] : undefined;
    if (escaped || written === wanted) {
      const length = escaped?.length ?? (quote === "'" && written === "'" ? 2 : 1);
      const span = { start: at, end: at + length };
      spans.push(...(length === 10 && /[\ud800-\udbff]/.test(wanted) ? [span, span] : [span]));
      at += length;
    } else if (BLANK.test(wanted)) {
      // A fold or an indent stands for it.
      spans.push({ start: at, end: at });
    } else {
      at++;
    }
  }
  return spans;
}
