import { BROAD_WORDS, FILLER_WORDS } from "./common-words";
import { SUBJECT_OF } from "./kindred-words";
import { americanised, isUnspaced, type Word } from "./terms";

/** Something that two texts can have in common. */
export interface Feature {
  key: string;
  weight: number;
}

export interface Token extends Word {
  /** How much the word says about the work, from 0 to 1, before any roster is seen. */
  weight: number;
  /** The key of the subject that it shares with its kindred words. */
  subject: string | null;
  /** Its stem, its subject and its runs of letters. */
  features: readonly Feature[];
}

/** What a word weighs. */
export const FILLER = 0.3;
const BROAD = 0.65;
export const SPECIFIC = 1;
/** What its subject weighs beside its stem, and its runs of letters all together. */
const SUBJECT = 0.5;
const RUNS = 0.6;
const RUN_LENGTH = 4;
const SAME_SPELLING = 0.6;
const ROOT_LENGTH = 5;
const ARABIC_ARTICLE = /^[وب]?ال(?=...)/;
const MOST_REMEMBERED = 50_000;
const INFLECTIONS: readonly (readonly [RegExp, string])[] = [
  [/s$/, ""],
  [/ie[sd]$/, "y"],
  [/(?:ed|ing)$/, "e"],
  [/(?:es|ed|ing|ly)$/, ""],
  [/(.)\1(?:ed|ing)$/, "$1"],
  [/ation$/, "e"],
];

const tokens = new Map<string, Token>();

export function tokenOf({ text, term }: Word): Token {
  const known = tokens.get(text);
  if (known) return known;
  const listed = listedForm(text);
  const weight = FILLER_WORDS.has(listed) ? FILLER : BROAD_WORDS.has(listed) ? BROAD : SPECIFIC;
  const subject = SUBJECT_OF.has(listed) ? `~${SUBJECT_OF.get(listed)}` : rootOf(text);
  const runs = weight === FILLER ? [] : runsOf(text);
  const features = [
    { key: term, weight },
    ...(subject ? [{ key: subject, weight: weight * SUBJECT }] : []),
    ...runs.map((run) => ({ key: `*${run}`, weight: (weight * RUNS) / runs.length })),
  ];
  const token = { text, term, weight, subject, features };
  if (tokens.size >= MOST_REMEMBERED) tokens.clear();
  tokens.set(text, token);
  return token;
}

/** How firmly an agent claims the word itself, a kindred word, or one spelt much like it. */
export function strengthOf(token: Token, strengths: ReadonlyMap<string, number>): number {
  const { text, term, subject, features } = token;
  const same = strengths.get(term);
  if (same) return same;
  const kindred = subject && strengths.get(subject);
  if (kindred) return kindred * SUBJECT;
  const share = features.filter(({ key }) => strengths.has(key)).length / features.length;
  return share >= SAME_SPELLING && !isUnspaced(text) ? share / 4 : 0;
}

/** In place of a stemmer for other alphabets: words that open alike are kin. */
function rootOf(text: string): string | null {
  if (/[\p{sc=Latin}\d]/u.test(text) || isUnspaced(text)) return null;
  return `~${text.replace(ARABIC_ARTICLE, "").slice(0, ROOT_LENGTH)}`;
}

/** Stems would not do here: they take "accessibility" for "access", and "import" for "important". */
function listedForm(text: string): string {
  const word = americanised(text);
  const forms = [text, word, ...INFLECTIONS.map(([ending, base]) => word.replace(ending, base))];
  const isListed = (form: string): boolean =>
    FILLER_WORDS.has(form) || BROAD_WORDS.has(form) || SUBJECT_OF.has(form);
  return forms.find(isListed) ?? text;
}

/** They match compounds, slips of the finger, and the endings of languages that have no stemmer. */
function runsOf(text: string): string[] {
  if (isUnspaced(text)) return /\p{sc=Han}/u.test(text) ? [...text] : [];
  const marked = `_${americanised(text)}`;
  const count = Math.max(1, marked.length - RUN_LENGTH + 1);
  return Array.from({ length: count }, (_, start) => marked.slice(start, start + RUN_LENGTH));
}
