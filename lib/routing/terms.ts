import { stemmer } from "stemmer";
import { STOP_WORDS } from "./stop-words";

export interface Word {
  /** As written, in lower case. */
  text: string;
  /** What it is compared by. */
  term: string;
}

const ASCII_ONLY = /^[ -~\s]*$/;
const ASCII_WORD = /[a-z0-9]+(?:\+\+|#)?/g;
const ANY_WORD = /[\p{L}\p{N}\p{M}]+(?:\+\+|#)?/gu;
/** Capturing, so that `split` puts these runs at the odd indexes. */
const UNSPACED_RUN =
  /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
/** Chinese particles, and the hiragana that carries Japanese grammar. */
const PARTICLES = /[的了和与及或是在把被吗呢\p{sc=Hiragana}]+/u;
const LATIN_ACCENTS = /(?<=[a-z])\p{M}+/gu;
/** Longer runs are hashes or encoded data. */
const LONGEST_WORD = 40;
const MAX_REMEMBERED_STEMS = 20_000;

const stems = new Map<string, string>();

/** The stems of a text's content words, in order and with repeats. */
export function termsOf(text: string): string[] {
  return wordsOf(text).map((word) => word.term);
}

/**
 * Scripts without spaces give overlapping pairs of characters. Unlike a dictionary's words, those
 * are the same in every browser and on the server, whatever stands around them.
 */
export function wordsOf(text: string): Word[] {
  const pieces = ASCII_ONLY.test(text)
    ? (text.toLowerCase().match(ASCII_WORD) ?? [])
    : piecesInAnyScript(text);
  return pieces.filter(isContent).map((piece) => ({ text: piece, term: stemOf(piece) }));
}

/** The stem of one lower-case word. British and American spellings share one. */
export function stemOf(word: string): string {
  const known = stems.get(word);
  if (known !== undefined) return known;
  const plain = word.normalize("NFD").replace(LATIN_ACCENTS, "").normalize("NFC");
  const stem = /^[a-z]+$/.test(plain) ? stemmer(americanised(plain)) : plain;
  if (stems.size >= MAX_REMEMBERED_STEMS) stems.clear();
  stems.set(word, stem);
  return stem;
}

export function isUnspaced(text: string): boolean {
  return UNSPACED_RUN.test(text);
}

function piecesInAnyScript(text: string): string[] {
  const words = text.normalize("NFKC").toLowerCase().match(ANY_WORD) ?? [];
  return words.flatMap((word) =>
    word
      .split(UNSPACED_RUN)
      .flatMap((part, index) =>
        index % 2 === 0 ? [part] : part.split(PARTICLES).flatMap(pairsOf),
      ),
  );
}

function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.slice(1).map((second, index) => `${characters[index]}${second}`);
}

function isContent(piece: string): boolean {
  if (piece.length < 2 || piece.length > LONGEST_WORD) return false;
  return !STOP_WORDS.has(piece) && !/^\d+$/.test(piece);
}

/** The Porter stemmer knows American endings only, and cuts "APIs" and "analysis" badly. */
export function americanised(word: string): string {
  return word
    .replace(/^analys(is|es|t|ts)$/, "analyze")
    .replace(/(?<=\w{3})([iy])s(e|es|ed|er|ers|ing|ation|ations)$/, "$1z$2")
    .replace(/(?<=\w{3})our(s?)$/, "or$1")
    .replace(/^licenc/, "licens");
}
