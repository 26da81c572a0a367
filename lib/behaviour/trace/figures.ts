import type { Span } from "@/lib/text/span";
import { NUMERAL, type Reading, readNumeral, SCALE, scaleOf } from "./numerals";

/** A number as it is written, with what clings to it. */
export interface Figure extends Span {
  text: string;
  /** Without sign or scale. */
  readings: Reading[];
  sign: "plus" | "minus" | "either";
  /** 1e6 for "million", 0.01 for "%". */
  scale: number;
  isMoney: boolean;
  /** All but an amount are a conclusion only when they are stated as one. */
  kind: "amount" | "count" | "span" | "place" | "year";
}

export const CURRENCY =
  "(?:(?:US|HK|NZ|[ACRS])?\\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|SEK|Rs\\.?|人民币)";
const MONEY_WORD = "dollars?|euros?|pounds?|yuan|yen|rupees?|francs?|[美欧日港]?元|円";
const END = "(?![a-z])";
const FIGURE = new RegExp(
  `(?<![a-z\\d.])(?<sign>(?<![%)]|\\d )[-−–]|minus |negative |负)?(?<before>${CURRENCY} ?)?(?<inner>[-−])?` +
    `(?<han>百分之)?(?<numeral>${NUMERAL})` +
    `(?: ?(?<percent>%|per ?cent|pct${END})| ?(?<points>bps|basis points?)|[ -]?(?<scale>${SCALE})${END})?` +
    `(?<after> ?(?:${CURRENCY}(?! ?\\d)|${MONEY_WORD})${END})?`,
  "giu",
);

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\b";
/** Digits that measure nothing: dates, times, versions, names, places in a list, a scale's ends. */
const REFERENCE = new RegExp(
  [
    "\\b\\d{4}([-/.])\\d\\d?\\1\\d\\d?\\b|\\b\\d\\d?([-/.])\\d\\d?\\2(?:\\d{4}|\\d\\d)\\b",
    `\\b\\d\\d? ${MONTH}|\\b${MONTH}\\.? \\d\\d?\\b(?![.,]\\d)|\\d\\d?月(?:\\d\\d?[日号])?`,
    "\\b\\d\\d?:\\d\\d(?::\\d\\d)?\\b|\\b\\d\\d? ?[ap]m\\b|\\b24/7\\b|\\bv\\d[\\d.]*",
    "\\b(?:steps?|stage|phase|part|section|table|figure|page|line|item|option|note|case|scenario|tier|year|quarter|week|version|error|http|iso|ifrs|id|order|ticket|invoice) #?\\d+(?:\\.\\d)?\\b(?![.,]\\d|%)",
    "\\b[a-z]{2,12}-\\d+\\b(?![.,]\\d)|\\b(?:\\d{3}-){1,2}0\\d{3}\\b|\\b\\d{3}-\\d{3}-\\d{4}\\b|\\b10-[kq]\\b|第 ?[\\d一二三四五六七八九十]+(?![\\d])(?! ?[名位])",
    "(?<=\\d ?)(?:/|out of |of )(?:5|10|100|1000)\\b(?![.,]\\d)|(?<=\\d )/ (?:5|10|100)\\b(?![.,]\\d| ?[=≈])|\\bout of \\d+|满分 ?\\d+",
    "(?<![\\d.,])[01] ?(?:-|–|to|and|到|至) ?(?:5|10|100)\\b(?![.,]\\d)",
  ].join("|"),
  "gi",
);
const TIME_UNIT = /^[ -]?(?:(?:year|month|week|day|hour|minute)s?\b|[年天周]|个月|小时)/i;
const THING = /^(?:[ -]?[a-wyz]| ?[个项条步种次位家])/i;
const NOT_A_THING =
  /^ (?:is|was|as|and|or|to|for|in|at|on|of|if|so|but|with|per|by|based|given|after|before|when|which|using|from|overall|today|now|total|each|here|plus|points?|pts)\b/i;

export function figuresIn(text: string): Figure[] {
  const open = text.replace(REFERENCE, (reference) => "§".repeat(reference.length));
  const figures = [...open.matchAll(FIGURE)].flatMap((match) => figureOf(match, open) ?? []);
  // In "$1.2–1.4 million" the scale is written once for both.
  return figures.map((figure, at) => {
    const next = figures[at + 1];
    return next && figure.scale === 1 && isRange(text, figure, next)
      ? { ...figure, scale: next.scale, kind: next.kind }
      : figure;
  });
}

export function isRange(text: string, from: Figure, to: Figure): boolean {
  const between = text.slice(from.end, to.start);
  return (
    /^ ?(?:[-–—~到至]|to) ?$/i.test(between) ||
    (between === " and " && /between $/i.test(text.slice(0, from.start)))
  );
}

function figureOf(match: RegExpExecArray, text: string): Figure | null {
  const {
    sign,
    before,
    inner,
    han,
    numeral = "",
    percent,
    points,
    scale,
    after,
  } = match.groups ?? {};
  const start = match.index;
  const end = start + match[0].length;
  const rest = text.slice(end, end + 24);
  const isMoney = Boolean(before ?? after);
  const by = (percent ?? han) ? 0.01 : points ? 1e-4 : scale ? scaleOf(scale) : 1;
  const isPlain = !isMoney && by === 1;
  const readings = readNumeral(numeral);
  const value = readings[0]?.value ?? Number.NaN;
  if (!Number.isFinite(value)) return null;
  const kind = isPlain ? kindOf(numeral, rest) : "amount";
  // "One of these" and 一些 are grammar.
  const isSmallWord = !/\d/.test(numeral) && (value < 11 || numeral.length < 2);
  if (isPlain && isSmallWord && kind !== "span" && kind !== "place") return null;

  const isBracketed = text[start - 1] === "(" && rest.startsWith(")");
  return {
    text: match[0],
    start,
    end,
    readings,
    sign: sign === "–" || isBracketed ? "either" : (sign ?? inner) ? "minus" : "plus",
    scale: by,
    isMoney,
    kind,
  };
}

function kindOf(numeral: string, rest: string): Figure["kind"] {
  if (/^(?:19|20)\d\d$/.test(numeral) && !/^ days/.test(rest)) return "year";
  if (/^(?:st|nd|rd|th)\b|^ ?名/.test(rest)) return "place";
  if (TIME_UNIT.test(rest)) return "span";
  const isWhole = /^\d{1,3}$|^\D+$/.test(numeral);
  return isWhole && THING.test(rest) && !NOT_A_THING.test(rest) ? "count" : "amount";
}
