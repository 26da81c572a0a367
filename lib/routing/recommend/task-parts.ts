import { termsOf } from "../terms";

/** Each part is routed, so a pasted document must not become hundreds. */
const MAX_PARTS = 8;
const MIN_TERMS = 2;

const SENTENCE_END = /[.!?;](?:\s+|$)|\n+|[。！？；]/;
/** Capturing, so that a piece too short to stand alone is joined again as it was written. */
const JOINT =
  /(,\s+(?:(?:and|then|plus|also)\s+)*|(?<!\s)\s+(?:and(?: then| also)?|then|plus|as well as|along with)\s+|[，、](?:然后|并且?|再|以及)?|然后|并且|以及)/i;
const LEAD_IN = /^(?:[-*•]|\d+[.)]|(?:and|then|also|finally|next)\b,?)\s+/i;

/** The pieces of work that a task names, in its own words and order. */
export function partsOf(task: string): string[] {
  const parts = task
    .split(SENTENCE_END)
    .flatMap((sentence) => clausesOf(sentence.trim().replace(LEAD_IN, "")))
    .filter((part) => termsOf(part).length > 0);
  const distinct = [...new Set(parts)];
  if (distinct.length <= MAX_PARTS) return distinct;
  return [...distinct.slice(0, MAX_PARTS - 1), distinct.slice(MAX_PARTS - 1).join(", ")];
}

/** "Design and build the page" is one piece of work, since "design" alone says too little. */
function clausesOf(sentence: string): string[] {
  const pieces = sentence.split(JOINT);
  const clauses: string[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const piece = pieces[at] ?? "";
    const last = clauses.at(-1);
    if (last === undefined || (standsAlone(last) && isOwnWork(piece))) clauses.push(piece);
    else clauses[clauses.length - 1] = `${last}${pieces[at - 1]}${piece}`;
  }
  return clauses;
}

function standsAlone(clause: string): boolean {
  return termsOf(clause).length >= MIN_TERMS;
}

/** "Document it" has one term, but is a whole order. */
function isOwnWork(clause: string): boolean {
  return standsAlone(clause) || /^\S+ (?:it|them|everything)$/i.test(clause);
}
