import type { AgentField } from "@/lib/agent/agent";
import type { Entry } from "@/lib/formats/format";
import type { Span } from "@/lib/text/span";
import type { Subject } from "./rule";

export function entryNamed({ reading }: Subject, key: string): Entry | undefined {
  return reading.entries.findLast((entry) => entry.key === key);
}

function entryFor({ reading }: Subject, field: AgentField): Entry | undefined {
  return reading.entries.find((entry) => entry.field === field);
}

/** The whole line around an offset, without its line break. */
export function lineAround(text: string, offset: number): Span {
  let start = offset;
  let end = offset;
  while (start > 0 && !isLineBreak(text[start - 1])) start--;
  while (end < text.length && !isLineBreak(text[end])) end++;
  return { start, end };
}

function isLineBreak(character: string | undefined): boolean {
  return character === "\n" || character === "\r";
}

/** A field's value; the first line for a prompt; the file's first line for a missing field. */
export function spanOfField(subject: Subject, field: AgentField | null): Span {
  const { file, reading } = subject;
  if (field === "prompt") {
    const { start } = reading.promptSpan;
    return { start, end: lineAround(file.text, start).end };
  }
  const entry = field && (entryFor(subject, field) ?? entryNamed(subject, field));
  if (!entry) return lineAround(file.text, 0);
  return entry.valueSpan.end > entry.valueSpan.start ? entry.valueSpan : entry.keySpan;
}

/** Where `part` stands inside a span, or the whole span when it is written another way there. */
export function spanOfPart(text: string, within: Span, part: string): Span {
  const index = text.slice(within.start, within.end).indexOf(part);
  if (index < 0) return within;
  return { start: within.start + index, end: within.start + index + part.length };
}

/** The field whose text holds an offset. */
export function fieldAt({ reading }: Subject, offset: number): AgentField | null {
  const { promptSpan, entries } = reading;
  if (offset >= promptSpan.start && offset < promptSpan.end) return "prompt";
  const entry = entries.find((e) => offset >= e.keySpan.start && offset < e.valueSpan.end);
  return entry?.field ?? null;
}
