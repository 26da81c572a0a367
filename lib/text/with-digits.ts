const SMALL = (
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
  "sixteen seventeen eighteen nineteen"
).split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const VALUES = new Map<string, number>([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ...[..."零一二三四五六七八九"].map((character, value) => [character, value] as const),
  ...Object.entries({ once: 1, twice: 2, 两: 2 }),
]);
const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    million: 1e6,
    k: 1e3,
    十: 10,
    百: 100,
    千: 1e3,
    万: 1e4,
    亿: 1e8,
  }),
);

const WORDS = [...VALUES.keys(), ...SCALES.keys()].filter((word) => /^[a-z]{2,}$/.test(word));
const WORD = `\\b(?:${WORDS.join("|")})\\b`;
const HAN = "[零一二两三四五六七八九十百千万亿]";
/** The 一 of 周一 is Monday, while that of 每周一次 is a count. */
const WEEKDAY = `(?<=[周期拜])${HAN}(?!${HAN}|[次个单条件])`;
const DIGITS = "\\d+(?:\\.\\d+)?";
const NUMBER = new RegExp(
  `(?:${DIGITS}(?:k\\b)?|${WORD})(?:(?:[ -]|(?<=hundred) and )${WORD})*(?:\\s*${HAN}+)?|(?!${WEEKDAY})${HAN}+`,
  "g",
);
const PART = new RegExp(`${DIGITS}|${HAN}|[a-z]+`, "g");

/** Lower-case text with its numbers as plain digits: "1,200", "2k", "two hundred" and "三千五". */
export function withDigits(text: string): string {
  return text
    .replace(/(?<=\d)[, ](?=\d{3}(?!\d))/g, "")
    .replace(NUMBER, (words) => (/^[\d.]+$/.test(words) ? words : String(valueOfWords(words))));
}

function valueOfWords(words: string): number {
  let sums: number[] = [];
  let lastScale = 1;
  let settled = 0;
  const parts = (words.match(PART) ?? []).filter((part) => part !== "and");
  for (const [index, part] of parts.entries()) {
    const scale = SCALES.get(part);
    if (scale === undefined) {
      // 三千五 is 3,500: a closing digit takes the next place down.
      const isShort = index === parts.length - 1 && /[十百千万]/.test(parts[index - 1] ?? "");
      sums.push((VALUES.get(part) ?? Number(part)) * (isShort ? lastScale / 10 : 1));
      continue;
    }
    // A scale multiplies all since the last greater one: "two thousand three hundred".
    const from = sums.slice(0, settled).findLastIndex((sum) => sum >= scale) + 1;
    sums = [...sums.slice(0, from), (total(sums.slice(from)) || 1) * scale];
    settled = sums.length;
    lastScale = scale;
  }
  return total(sums);
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
