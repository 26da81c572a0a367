import { isUnspaced, type Word, wordsOf } from "./terms";

export interface Likeness<T> {
  item: T;
  /** Cosine of the two texts' weighted terms, from 0 to 1. */
  score: number;
  /** What they have in common, as the text wrote it, the most telling word first. */
  shared: string[];
}

const MIN_SCORE = 0.18;
/** One word in common is a likeness only where it is most of what both texts say. */
const MIN_SCORE_ON_ONE_WORD = 0.4;
/** A handful of candidates says little about which words are rare, so weights start out even. */
const PRIOR_DOCUMENTS = 4;
const EXCLUSION = /(?:DO NOT|DON['’]T) TRIGGER[\s\S]*?(?=(?<!NOT |N['’]T )\bTRIGGER\b|$)/gi;

/** The candidates that claim the same work as `text`, best first. Chance overlaps are left out. */
export function mostSimilar<T>(
  text: string,
  candidates: readonly T[],
  textOf: (candidate: T) => string,
  limit: number,
): Likeness<T>[] {
  const words = wordsOf(claimsOf(text));
  if (words.length === 0) return [];
  const query = termSet(words);
  const documents = candidates.map((item) => ({
    item,
    terms: termSet(wordsOf(claimsOf(textOf(item)))),
  }));
  const weightOf = rarityAmong(documents.map((document) => document.terms));
  const mass = (terms: Iterable<string>): number =>
    [...terms].reduce((sum, term) => sum + weightOf(term) ** 2, 0);
  const queryMass = mass(query);

  return documents
    .flatMap(({ item, terms }) => {
      const common = new Set([...query].filter((term) => terms.has(term)));
      if (common.size === 0) return [];
      const score = mass(common) / Math.sqrt(queryMass * mass(terms));
      if (score < (common.size === 1 ? MIN_SCORE_ON_ONE_WORD : MIN_SCORE)) return [];
      return [{ item, score, common }];
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, Math.max(limit, 0))
    .map(({ item, score, common }) => ({ item, score, shared: readable(words, common, weightOf) }));
}

/** A description without its DO NOT TRIGGER clauses, which name other agents' work. */
export function claimsOf(description: string): string {
  return description.replace(EXCLUSION, " ");
}

function termSet(words: readonly Word[]): Set<string> {
  return new Set(words.map((word) => word.term));
}

function rarityAmong(documents: readonly ReadonlySet<string>[]): (term: string) => number {
  const counts = new Map<string, number>();
  for (const terms of documents) {
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  return (term) => Math.log(1 + (documents.length + PRIOR_DOCUMENTS) / (counts.get(term) ?? 1));
}

/** Overlapping pairs of characters are joined again, so that 数据 and 据库 read as 数据库. */
function readable(
  words: readonly Word[],
  common: ReadonlySet<string>,
  weightOf: (term: string) => number,
): string[] {
  const shown: Word[] = [];
  const seen = new Set<string>();
  let previous: Word | null = null;
  for (const word of words) {
    if (!common.has(word.term) || seen.has(word.term)) {
      previous = null;
      continue;
    }
    seen.add(word.term);
    const [first = "", second = ""] = word.text;
    if (previous && isUnspaced(word.text) && previous.text.endsWith(first)) {
      previous.text += second;
    } else {
      previous = { ...word };
      shown.push(previous);
    }
  }
  return shown.sort((a, b) => weightOf(b.term) - weightOf(a.term)).map((word) => word.text);
}
