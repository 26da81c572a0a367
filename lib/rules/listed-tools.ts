import type { Entry } from "@/lib/formats/format";
import { isFields } from "@/lib/hosts/parse-yaml";
import type { Span } from "@/lib/text/span";
import { toolOf } from "./grants";
import type { Subject } from "./rule";

/** One tool as the file spells it. */
export interface ListedTool {
  /** The key that lists it. */
  key: string;
  /** With its limit, as in `Bash(git:*)`. */
  written: string;
  name: string;
  /** Where the name stands, or the whole value when it is written with escapes. */
  span: Span;
}

/** Commas and spaces part the entries, except inside brackets as in `Agent(a, b)`. */
const ENTRY = /(?:\([^)]*\)?|[^\s,(]){1,500}/g;
const NAME_CHARACTER = /[\w-]/;
const MAX_TOOLS = 200;

export function listedTools({ file, reading }: Subject, ...keys: string[]): ListedTool[] {
  return reading.entries
    .filter((entry) => keys.includes(entry.key))
    .slice(-keys.length)
    .flatMap((entry) => toolsIn(entry, file.text));
}

function toolsIn({ key, value, valueSpan }: Entry, text: string): ListedTool[] {
  const source = text.slice(valueSpan.start, valueSpan.end);
  let from = 0;
  return namesIn(value)
    .slice(0, MAX_TOOLS)
    .map((written) => {
      const name = toolOf(written);
      const index = indexOfWord(source, name, from);
      if (index < 0) return { key, written, name, span: valueSpan };
      from = index + written.length;
      const start = valueSpan.start + index;
      return { key, written, name, span: { start, end: start + name.length } };
    });
}

function namesIn(value: unknown): string[] {
  if (isFields(value)) return Object.keys(value);
  return [value].flat().flatMap((item) => (typeof item === "string" && item.match(ENTRY)) || []);
}

function indexOfWord(source: string, word: string, from: number): number {
  const index = source.indexOf(word, from);
  const around = source.charAt(index - 1) + source.charAt(index + word.length);
  return index < 0 || NAME_CHARACTER.test(around) ? -1 : index;
}
