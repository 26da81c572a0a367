import { distance } from "fastest-levenshtein";

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{P}\p{S}\p{sc=Han}]+/gu;
const KEY = /^(?:- )?"?([\w-]+)"?\s*[:=]/;
const SHORT_LINE = 40;
const SHORTEST_STEM = 8;
const SAME_KEY = 0.7;
const CONTINUED = 0.8;

/** How likely one line is an edit of another, from 0 to 1. */
export function likeness(before: string, after: string): number {
  const [one, other] = [before.trim(), after.trim()];
  if (one === "" || other === "") return 0;
  const [key, otherKey] = [one, other].map((line) => KEY.exec(line)?.[1]);
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  const stem = shorter.replace(/\p{P}$/u, "");
  return Math.max(
    sharedWords(one, other),
    key !== undefined && key === otherKey ? SAME_KEY : 0,
    stem.length >= SHORTEST_STEM && longer.includes(stem) ? CONTINUED : 0,
    longer.length <= SHORT_LINE ? 1 - distance(one, other) / longer.length : 0,
  );
}

function sharedWords(one: string, other: string): number {
  const wordsOf = (line: string) => new Set(line.toLowerCase().match(WORD));
  const [words, others] = [wordsOf(one), wordsOf(other)];
  const shared = [...words].filter((word) => others.has(word)).length;
  return shared === 0 ? 0 : (2 * shared) / (words.size + others.size);
}
