import type { Json } from "@/lib/formats/json";

/** Bounds the work on a reply that is nothing but opening brackets. */
const MOST_STARTS = 200;

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The JSON values in a reply, last first, since a model that shows its working ends on its answer.
 * Small models wrap them in thinking, prose and fences, and leave trailing commas and raw newlines.
 */
export function findJson(reply: string): Json[] {
  const whole = parseJson(reply);
  if (whole !== undefined) return [whole];
  const text = reply.replace(/^[\s\S]*?<\/think>/, "");
  const found: Json[] = [];
  const opening = /[[{]/g;
  for (let starts = 0; starts < MOST_STARTS; starts++) {
    const start = opening.exec(text)?.index;
    if (start === undefined) break;
    const end = closingOf(text, start);
    const value = end === null ? undefined : parseJson(mend(text.slice(start, end)));
    if (value !== undefined) found.unshift(value);
    // A part of a broken value is not the answer, so skip the whole of it.
    if (end !== null) opening.lastIndex = end;
    else if (/^.\s*["[{]/.test(text.slice(start, start + 80))) break;
  }
  return found;
}

function closingOf(text: string, start: number): number | null {
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
  }
  return null;
}

function mend(text: string): string {
  return text.replace(/"(?:[^"\\]|\\.)*"|,(?=\s*[\]}])/gs, (token) =>
    token === "," ? "" : token.replace(/[\n\r\t]/g, (space) => JSON.stringify(space).slice(1, -1)),
  );
}
