const DIGITS = "零一二三四五六七八九";
const MAGNITUDES: Readonly<Record<string, number>> = {
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  million: 1e6,
  十: 10,
  百: 100,
  千: 1e3,
  万: 1e4,
  亿: 1e8,
};
const WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const MINUTES: [RegExp, number][] = [
  [/^(?:min|分)/i, 1],
  [/^(?:h|小时)/i, 60],
  [/^(?:w(?!ork)|周|星期)/i, 10_080],
  [/^(?:mo|月)/i, 43_200],
];

/** The source of a pattern for a number as people type it: `1,500`, `10k`, `three`, `五百`, `2万`. */
export const NUMBER = `(?:\\d{1,12}(?:,\\d{3}){0,3}(?:\\.\\d{1,4})?(?:\\s?(?:(?:k|m|thousand|million)\\b|[千万亿]))?|\\b(?:${WORDS.join("|")})\\b|[一二两三四五六七八九十][零一二两三四五六七八九十百千万]{0,8})`;
export const TIME_UNIT =
  "(?:(?:min(?:ute)?|h(?:ou)?r?|(?:working |business )?day|week|month)s?\\b|分钟|个?小时|个?工作日|天|日|周|个?星期|个月)";
const DURATION = new RegExp(`(${NUMBER}|\\ban?\\b|半)[ -]?(${TIME_UNIT})`, "i");

export function readNumber(text: string): number {
  const word = WORDS.indexOf(text.toLowerCase());
  if (word >= 0) return word;
  const [, digits, suffix = ""] = /^([\d,.]+)\s?(.*)$/.exec(text) ?? [];
  if (digits === undefined) return readChineseNumber(text);
  const value = Number(digits.replaceAll(",", "")) * (MAGNITUDES[suffix.toLowerCase()] ?? 1);
  return Number(value.toFixed(4));
}

function readChineseNumber(text: string): number {
  let total = 0;
  let digit = 0;
  for (const character of text.replaceAll("两", "二")) {
    const magnitude = MAGNITUDES[character];
    if (magnitude === 1e4) total = (total + digit) * magnitude;
    else if (magnitude) total += (digit || 1) * magnitude;
    digit = magnitude ? 0 : DIGITS.indexOf(character);
  }
  return total + digit;
}

/** The first length of time in the text, in minutes. */
export function readMinutes(text: string): number | null {
  const [, count, unit = ""] = DURATION.exec(text) ?? [];
  if (count === undefined)
    return /same[ -]day|end of (?:the )?day|当[天日]/i.test(text) ? 480 : null;
  const times = count === "半" ? 0.5 : /^an?$/i.test(count) ? 1 : readNumber(count);
  const each = MINUTES.find(([pattern]) => pattern.test(unit.replace("个", "")))?.[1] ?? 1440;
  return Math.round(times * each) || null;
}
