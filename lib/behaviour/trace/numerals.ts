/** One way to read what was written: its value, and the size of its last digit. */
export interface Reading {
  value: number;
  step: number;
}

const SMALL = (
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen " +
  "fifteen sixteen seventeen eighteen nineteen"
).split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const HAN_DIGITS = "零一二三四五六七八九";
const HAN_UNITS: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000 };

const SCALES: readonly (readonly [string, number])[] = [
  ["trillions?|trn|tn|t|万亿|萬億|兆", 1e12],
  ["千亿", 1e11],
  ["百亿", 1e10],
  ["billions?|milliard(?:en|s|e)?|bln|bn|mrd|b|十亿", 1e9],
  ["亿|億|억", 1e8],
  ["crores?|千万", 1e7],
  ["million(?:en|s)?|millones|mio|mln|mil|mm|mn|m|百万|百萬", 1e6],
  ["lakhs?", 1e5],
  ["万|萬|만", 1e4],
  ["thousands?|grand|tsd|k|千", 1e3],
];
const SCALE_PATTERNS = SCALES.map(
  ([names, by]) => [new RegExp(`^(?:${names})$`, "i"), by] as const,
);
export const SCALE = `(?:${SCALES.map(([names]) => names).join("|")})`;

const GROUPED = "[1-9]\\d{0,2}(?:(?:,\\d{2}){0,4}(?:,\\d{3}){1,6}|(?:[.'’ ]\\d{3}){1,6})(?!\\d)";
const DIGITS = `(?:(?:${GROUPED}|\\d+)(?:[.,]\\d+)?|\\.\\d+)(?:e[+-]?\\d{1,3}(?!\\w))?`;
const WORD = `(?:${[...TENS, ...SMALL].join("|")})\\b`;
const WORDS = `(?:${WORD}|(?:half )?an?(?= (?:hundred|thousand|[mb]illion)))(?:[ -](?:(?:and |point )?${WORD}|hundred|(?:thousand|[mb]illion)(?=,? (?:and )?${WORD}))){0,16}`;
const HAN =
  "[一二两三四五六七八九十](?:[零一二两三四五六七八九十百千点]|[万亿](?=[零一二两三四五六七八九])){0,20}";

/** The source of a pattern for a number without its sign, currency or scale. */
export const NUMERAL = `(?:\\d{1,4}亿\\d{1,4}(?=万)|${DIGITS}|\\b${WORDS}|${HAN})`;

export function scaleOf(name: string): number {
  return SCALE_PATTERNS.find(([pattern]) => pattern.test(name))?.[1] ?? 1;
}

/** "1,234" and "1.234" each have two readings, as the locale is not known. The likelier is first. */
export function readNumeral(numeral: string): Reading[] {
  const [, hundredMillions, rest] = /^(\d+)亿(\d+)$/.exec(numeral) ?? [];
  if (rest) return [{ value: Number(hundredMillions) * 1e4 + Number(rest), step: 1 }];
  if (/\d/.test(numeral)) return readDigits(numeral.toLowerCase());
  const isEnglish = /[a-z]/i.test(numeral);
  const [whole = "", fraction = ""] = numeral.toLowerCase().split(/ point |点/);
  const decimals = isEnglish
    ? fraction.split(" ").flatMap((word) => (word ? readEnglish(word) : []))
    : Array.from(fraction, readHan);
  const value =
    (isEnglish ? readEnglish(whole) : readHan(whole)) + Number(`0.${decimals.join("")}`);
  return [{ value, step: 10 ** -decimals.length }];
}

function readDigits(numeral: string): Reading[] {
  const [digits = "", exponent = "0"] = numeral.replace(/['’ ]/g, "").split("e");
  const last = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  const bare = Number(digits.replace(/[.,]/g, ""));
  const shifted = (places: number): Reading => ({
    value: Number(`${bare}e${Number(exponent) - places}`),
    step: 10 ** (Number(exponent) - places),
  });
  const mark = digits[last];
  if (!mark || digits.indexOf(mark) < last) return [shifted(0)];
  const decimal = shifted(digits.length - last - 1);
  if (!/^[1-9]\d{0,2}[.,]\d{3}$/.test(numeral)) return [decimal];
  if (numeral.endsWith(",000")) return [shifted(0)];
  return mark === "," ? [shifted(0), decimal] : [decimal, shifted(0)];
}

function readEnglish(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.split(/[ ,-]+/)) {
    if (word === "half") return 0.5;
    if (word === "hundred") group *= 100;
    else if (word === "a" || word === "an") group = 1;
    else if (SMALL.includes(word)) group += SMALL.indexOf(word);
    else if (TENS.includes(word)) group += 20 + TENS.indexOf(word) * 10;
    else if (word !== "and") [total, group] = [total + group * scaleOf(word), 0];
  }
  return total + group;
}

function readHan(numeral: string): number {
  let total = 0;
  let group = 0;
  let digit = 0;
  for (const character of numeral.replaceAll("两", "二")) {
    const unit = HAN_UNITS[character];
    if (unit) group += (digit || 1) * unit;
    else if (/[万亿]/.test(character)) {
      [total, group] = [total + (group + digit) * scaleOf(character), 0];
    }
    digit = Math.max(HAN_DIGITS.indexOf(character), 0);
  }
  // In 一亿二千万 the closing 万 is read as the scale, so what comes before it is counted in 万.
  const isInTenThousands = numeral.includes("亿") && !numeral.includes("万");
  return (isInTenThousands ? total / 1e4 : total) + group + digit;
}
