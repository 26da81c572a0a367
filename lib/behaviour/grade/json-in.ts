import type { Json } from "@/lib/formats/json";
import { parseJson } from "@/lib/formats/parse-json";

/** Unclosed brackets tried before giving up, since each costs a scan to the end. */
const FALSE_STARTS = 50;

/** The JSON in an answer: all of it, else what is in its code fences, else what is amid its prose. */
export function jsonIn(text: string): Json[] {
  const whole = parseJson(text);
  if (whole !== undefined) return [whole];
  const fenced = text
    .split(/```(?:json\w?)?/i)
    .filter((_, at) => at % 2 === 1)
    .map(parseJson)
    .filter((value) => value !== undefined);
  return fenced.length > 0 ? fenced : amidProse(text);
}

/** Outermost values only: a sound part of broken JSON is not the answer. */
function amidProse(text: string): Json[] {
  const values: Json[] = [];
  const opening = /\{|\[(?!\d{1,2}\])/g;
  let falseStarts = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const end = closingOf(text, found.index);
    if (end === null) {
      const isCutShort = /^[[{]\s*["{]/.test(text.slice(found.index, found.index + 40));
      if (isCutShort || ++falseStarts > FALSE_STARTS) break;
      continue;
    }
    const value = parseJson(text.slice(found.index, end));
    if (value !== undefined) values.push(value);
    opening.lastIndex = end;
  }
  return values;
}

function closingOf(text: string, start: number): number | null {
  let depth = 0;
  for (const token of text.slice(start).matchAll(/"(?:[^"\\\n]|\\.)*"|[[\]{}]/g)) {
    if (token[0] === "{" || token[0] === "[") depth++;
    else if (token[0].length === 1 && --depth === 0) return start + token.index + 1;
  }
  return null;
}
