import { stemmer } from "stemmer";
import type { Span } from "@/lib/text/span";
import { spaced } from "./passages";

const MINOR = /^(?:the|an?|of|per|to|for|on|in|and)$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LETTER = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}]";
const PLACE = /\b(?:rank|ranking|position|place)\b|排名|名次/i;
const SPAN =
  /\b(?:payback|period|duration|time|runway|term|days|months|years)\b|期$|时[间长]|天数/i;

/** Words that one model says where another says the next. */
const SYNONYMS = [
  "value valuation worth valued price priced 估值 价值 市值",
  "score scored rating rated grade points 评分 得分 分数 打分",
  "total sum amount cost costs price owe due pay charge quote 总 合计 共计 金额",
  "payment instalment installment repayment pay 月供 还款",
  "rank ranking ranked position 排名",
  "return yield 收益 回报",
  "probability chance likelihood odds 概率",
].map((group) => group.split(" ").map(stemmer));

export interface Label {
  /** The kind of figure that states it. */
  kind: "amount" | "span" | "place";
  /** Whether a key in a tool's result is this label, or its last word, and no more. */
  isKey(key: string): boolean;
  /** Where a text names it, in full or by its initials. */
  spansIn(text: string): Span[];
  /** Whether a text has one of its words, or one that means the same. */
  isEchoedIn(text: string): boolean;
  /** Whether a text has more than half of its own words, in any order. */
  isMostlyIn(text: string): boolean;
}

export function labelOf(label: string): Label {
  const [name = "", ...aliases] = label.normalize("NFKC").split(/[()]/);
  const words = wordsOf(name || label);
  const major = words.filter((word) => !MINOR.test(word));
  const bounded = (source: string, flags: string): RegExp =>
    new RegExp(`(?<!${LETTER})(?:${source})(?!${LETTER})`, flags);
  const spelt = words.join("[ -]?").replace(/^the\[ -\]\?|(?<=\w{3})s$/g, "");
  const initials = [words, major]
    .filter((parts) => parts.length > 1 && !UNSPACED.test(name))
    .map((parts) => parts.map((word) => word[0]?.toUpperCase()).join(""));
  const short = [
    ...initials,
    ...aliases.map((alias) => alias.trim()).filter((alias) => /^[A-Z]{2,}$/.test(alias)),
  ];
  const patterns = [
    ...(spelt ? [bounded(`${spelt}(?:e?s|ed|ing)?`, "giu")] : []),
    ...(short.length > 0 ? [bounded(short.join("|"), "gu")] : []),
  ];

  const own = major.map((word) => (UNSPACED.test(word) ? word : stemmer(word)));
  const kin = SYNONYMS.filter((group) =>
    group.some((stem) =>
      own.some((word) => (UNSPACED.test(stem) ? word.includes(stem) : word === stem)),
    ),
  );
  const stems = [...own, ...kin.flat()];
  const spansIn = (text: string): Span[] =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
  return {
    kind: PLACE.test(label) ? "place" : SPAN.test(label) ? "span" : "amount",
    isKey: (key) =>
      key.toLowerCase() === words.at(-1) ||
      spansIn(key.toUpperCase()).some(({ start, end }) => end - start === key.length),
    spansIn,
    isEchoedIn(text) {
      const said = new Set(wordsOf(text).map(stemmer));
      return stems.some((stem) => (UNSPACED.test(stem) ? text.includes(stem) : said.has(stem)));
    },
    isMostlyIn(text) {
      const said = new Set(wordsOf(text).map(rootOf));
      return major.filter((word) => said.has(rootOf(word))).length > major.length / 2;
    },
  };
}

/** The stemmer keeps "monthly" and "month" apart. */
function rootOf(word: string): string {
  return stemmer(word.replace(/(?<=\w{4})ly$/, ""));
}

function wordsOf(text: string): string[] {
  return (
    spaced(text)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}
