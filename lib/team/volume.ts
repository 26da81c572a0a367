import { withDigits } from "@/lib/text/with-digits";

export interface Volume {
  perDay: number;
  peakPerHour: number | null;
  /** It was stated by the hour or less, and so is spread over the whole day. */
  isRoundTheClock: boolean;
}

interface Rate {
  amount: number;
  /** The length of the period that the amount is for. */
  hours: number;
  isPeak: boolean;
}

const PERIODS: readonly { hours: number; en: string; adverb?: string; zh: string }[] = [
  { hours: 1 / 3600, en: "seconds?|secs?|s", zh: "秒钟?" },
  { hours: 1 / 60, en: "minutes?|mins?", zh: "分钟?" },
  { hours: 1, en: "hours?|hrs?|h", adverb: "hourly", zh: "小时|钟头" },
  {
    hours: 24,
    en: "(?:week|work)?days?|nights?|mornings?|d",
    adverb: "daily|nightly",
    zh: "工作日|天|日|晚",
  },
  {
    hours: 24 * 7,
    en: "weeks?|wk|(?:mon|tues|wednes|thurs|fri|satur|sun)day",
    adverb: "weekly",
    zh: "周|星期|礼拜",
  },
  { hours: 24 * 14, en: "fortnights?", adverb: "fortnightly", zh: "双周" },
  { hours: 24 * 30, en: "months?|mo", adverb: "monthly", zh: "月" },
  { hours: 24 * 91, en: "quarters?", adverb: "quarterly", zh: "季度?" },
  { hours: 24 * 365, en: "years?|yr|annum", adverb: "yearly|annually", zh: "年" },
];

/** Each finds its period, and captures how many of them there are: "every 15 minutes". */
const PATTERNS = PERIODS.flatMap(({ hours, en, adverb, zh }) =>
  [
    `(?:\\b(?:per|an?|each|every)\\s+|/\\s*)(?:([\\d.]+)\\s*)?(?:(?:working|business)\\s+)?(?:${en})\\b`,
    `(?:每隔?|/)\\s*(?:([\\d.]+)\\s*)?个?(?:${zh})`,
    `(?<![\\d.])(1)\\s*个?(?:${zh})|(?:${zh})(?:均|处理|产)`,
    ...(adverb ? [`\\b(?:${adverb})\\b`] : []),
  ].map((source) => ({ hours, pattern: new RegExp(source) })),
);

const PEAK = /\b(?:peak\w*|spik\w*|bursts?|busiest|surg\w*|rush)\b|高峰|峰值|最高|旺季/;
const CLAUSE_END = /[,;。、()\n]|\.\s|\b(?:and|but|with)\b|(?=高峰|峰值|\bpeaking\b)/;
/** A number that counts something: not a time of day, a price or a share. */
const AMOUNT = /(?<![\d.:$£€¥])\d+(?:\.\d+)?(?![\d:%点]|\.\d|\s*[ap]m\b)/g;

/** The volume that a sentence in English or Chinese states: "about 200 a day, 40 an hour at peak". */
export function parseVolume(text: string): Volume | null {
  const clauses = withDigits(text.normalize("NFKC").toLowerCase()).split(CLAUSE_END);
  const rates = clauses.flatMap((clause, at) => rateIn(clause, clauses[at + 1] ?? "") ?? []);
  const steady = rates.filter(({ isPeak }) => !isPeak);
  const usual = steady.find(({ hours }) => hours >= 24) ?? steady[0] ?? rates[0];
  if (!usual) return null;
  const peak =
    rates.find(({ isPeak }) => isPeak) ??
    rates.find(({ hours }) => hours <= 1 && usual.hours >= 24);
  return {
    perDay: tidy((usual.amount * 24) / usual.hours),
    peakPerHour: peak && peak.hours <= 1 ? tidy(peak.amount / peak.hours) : null,
    isRoundTheClock: usual.hours <= 1,
  };
}

function rateIn(clause: string, next: string): Rate | null {
  const [first] = PATTERNS.flatMap(({ hours, pattern }) => {
    const match = pattern.exec(clause);
    return match ? [{ hours, match }] : [];
  }).toSorted((a, b) => a.match.index - b.match.index);
  if (!first) return null;
  const { match } = first;
  const before = clause.slice(0, match.index).match(AMOUNT) ?? [];
  const after =
    clause
      .slice(match.index + match[0].length)
      .replace(/\bat \d+\s*$/, "")
      .match(AMOUNT) ?? [];
  // "Thousands a day" states no number, while "every day" and "daily" mean once.
  const unstated = /\b(?:each|every|\w+ly)\b|每/.test(match[0]) && !VAGUE.test(clause) ? 1 : 0;
  // "Every Monday, about 60 invoices" gives the amount apart from its period.
  const hasPeriod = PATTERNS.some(({ pattern }) => pattern.test(next));
  const apart = unstated && !hasPeriod ? BATCH.exec(next)?.[1] : undefined;
  const amount = Number(before.at(-1) ?? after[0] ?? apart ?? unstated);
  const hours = first.hours * Number(match[1] ?? 1);
  return amount > 0 && hours > 0 ? { amount, hours, isPeak: PEAK.test(clause) } : null;
}

const BATCH =
  /^\s*(?:(?:about|around|roughly|some|大约|约|大概)\s*)?(\d+)(?![\d:%点.]|\s*(?:[ap]m|hours?|min\w*|days?|小时|分钟|天)(?![a-z]))/;

const VAGUE = /\b(?:many|lots|several|few|dozens|hundreds|thousands|millions)\b|很多|几|若干|大量/;

function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
