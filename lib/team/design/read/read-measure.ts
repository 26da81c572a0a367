import { isDeterminer, isPreposition } from "@/lib/agent/compose/english/word-classes";
import { fieldKey } from "./glossary";
import { NUMBER, readMinutes, readNumber, TIME_UNIT } from "./read-number";

export type Order = "<" | "<=" | ">" | ">=";

/** A quantity held against a threshold, or two for a range. */
export interface Measure {
  /** The last part of its field's path: `amount`, `score`, `age_days`. */
  name: string;
  bounds: { operator: Order; value: number }[];
  /** The words that say so: "over $500". */
  words: string;
}

const CURRENCY = "(?:[$€£¥￥₹]|(?:USD|EUR|GBP|RMB|CNY|AUD|CAD|CHF) ?)";
const MONEY =
  /[$€£¥￥₹元块]|\b(?:USD|EUR|GBP|RMB|CNY|AUD|CAD|CHF|dollars?|euros?|pounds?|quid|bucks)\b|\dk\b|万/i;
const UNIT = `(?:\\s?(?:${TIME_UNIT}|%|[$€£]|美?元|块钱?|[分件个人次字台]|(?:percent|points?|dollars?|euros?|pounds?|quid|bucks|USD|EUR|GBP)\\b))?`;
const VALUE = `${CURRENCY}?(${NUMBER})${UNIT}`;
const BEFORE: [Order, string][] = [
  [
    "<=",
    "(?:no|not) (?:more than|over|above|exceed(?:ing)?|older than)|at most|up to|within|max(?:imum)?(?: of)?|<=|≤|不超过|未超过|不高于|不大于|不多于|小于等于|最多",
  ],
  [
    ">=",
    "(?:no|not) (?:less than|under|below)|at least|min(?:imum)?(?: of)?|>=|≥|不低于|不少于|不小于|大于等于|至少|达到|满",
  ],
  [
    ">",
    "over|above|(?:more|greater|higher|larger|longer|older|bigger) than|exceed(?:s|ing)?|beyond|>|超过|超出|大于|高于|多于",
  ],
  ["<", "under|below|(?:less|fewer|lower|smaller|shorter) than|<|低于|小于|少于|不足|不满|不到"],
];
const AFTER: [Order, string][] = [
  [">=", "\\+|(?:or|and) (?:more|over|above|higher|up|greater|longer)\\b|(?:及|或|（含）)?以上"],
  ["<=", "(?:or|and) (?:less|under|below|lower|fewer)\\b|(?:及|或|（含）)?以[下内]|之?内"],
];
const FORMS = [
  ...BEFORE.map(([operator, words]) => ({
    operator,
    source: `(?<![a-z不未])(?:${words})\\s?${VALUE}`,
  })),
  ...AFTER.map(([operator, words]) => ({ operator, source: `${VALUE}\\s?(?:${words})` })),
].map(({ operator, source }) => ({ operator, pattern: new RegExp(source, "i") }));
const RANGE = new RegExp(
  `between ${VALUE} and ${VALUE}|${VALUE}\\s?(?:to|[-–~到至])\\s?${VALUE}`,
  "i",
);
const NAMED: [string, RegExp][] = [
  ["risk_score", /risk|风险/i],
  ["confidence", /confiden|置信/i],
  ["rating", /rating|stars?\b|星级/i],
  ["score", /scor(?:e|ing)|points?\b|[评得打]分|分数|\d\s?分(?!钟)/i],
  ["discount", /discount|折扣/i],
  ["variance", /varian|differ|discrepan|mismatch|差[异额]/i],
  ["severity", /severity|严重/i],
  ["amount", /amount|total|value|price|cost|worth|budget|spend|金额|总价|价格|费用|预算/i],
  ["quantity", /quantity|数量|\d\s?[件个台]/i],
  ["stock", /stock|库存/i],
  ["people", /人数|\d\s?人/],
  ["words", /字数|\d\s?字/],
];
const PAST_EVENT =
  /purchas|bought|deliver|order|\bold|\bage|overdue|late\b|购买|下单|签收|收货|逾期/i;
const LONGEST_DEADLINE_DAYS = 13;

/** Null where there is no threshold. "Within 2 days" is a deadline, and so is none. */
export function readMeasure(text: string): Measure | null {
  const found = boundsIn(text);
  if (found === null) return null;
  const { words, bounds } = found;
  const minutes = readMinutes(words);
  if (minutes === null) return { name: nameOf(text, words), bounds, words };

  const isAge = PAST_EVENT.test(text) && minutes >= 1440;
  const isLimit = /within|内/i.test(words);
  if (isLimit && !isAge && minutes <= LONGEST_DEADLINE_DAYS * 1440) return null;
  const perUnit = minutes / (bounds.at(-1)?.value || 1);
  if (perUnit < 1440) return { name: perUnit < 60 ? "minutes" : "hours", bounds, words };
  return {
    name: isAge || isLimit ? "age_days" : "days",
    bounds: bounds.map(({ operator, value }) => ({
      operator,
      value: Math.round((value * perUnit) / 1440),
    })),
    words,
  };
}

function boundsIn(text: string): Omit<Measure, "name"> | null {
  const range = RANGE.exec(text);
  const [low, high] = (range?.slice(1) ?? []).filter(Boolean).map(readNumber);
  const isRange =
    /between|之间|\d-day/i.test(text) ||
    MONEY.test(text) ||
    NAMED.some(([, cue]) => cue.test(text));
  if (range && isRange && low !== undefined && high !== undefined && low < high) {
    return {
      bounds: [
        { operator: ">=", value: low },
        { operator: "<=", value: high },
      ],
      words: range[0],
    };
  }
  for (const { operator, pattern } of FORMS) {
    const [words, number] = pattern.exec(text) ?? [];
    if (words && number) return { bounds: [{ operator, value: readNumber(number) }], words };
  }
  return null;
}

function nameOf(text: string, words: string): string {
  const named = NAMED.find(([, cue]) => cue.test(text))?.[0];
  if (/%|percent/i.test(words)) return named && named !== "amount" ? `${named}_percent` : "percent";
  if (MONEY.test(words)) return named === "variance" ? named : "amount";
  if (named) return named;
  const [before = "", after = ""] = text.split(words);
  const unit = /^ ?([a-z]{2,})/i.exec(after)?.[1] ?? "";
  const isUnit =
    /s$|^(?:people|kg|km)$/.test(unit) && !/^(?:is|needs|requires|goes|gets)$/.test(unit);
  if (isUnit) return fieldKey(unit, "quantity");
  const noun = /([a-z]{3,})(?: is| are| of)? ?$/i.exec(before)?.[1] ?? "";
  const isQuantity =
    !/s$|^(?:when|only|anything)$/i.test(noun) && !isPreposition(noun) && !isDeterminer(noun);
  return isQuantity ? fieldKey(noun, "amount") : "amount";
}
