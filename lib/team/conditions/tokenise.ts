import type { Span } from "@/lib/text/span";
import type { Literal, Operator } from "./condition";

type Mark = "(" | ")" | "[" | "]" | "," | "wrong-operator" | "open-quote" | "other";

export type Token = Span & { text: string } & (
    | { type: "word" }
    | { type: "literal"; value: Literal }
    | { type: "operator"; operator: Operator }
    /** `plain` is the lower-case word, which a sentence may hold without being an expression. */
    | { type: "and" | "or" | "not"; plain: boolean }
    | { type: Mark }
  );

const OPERATORS = new Map<string, Operator>([
  ...(["==", "!=", "<", "<=", ">", ">="] as const).map((sign) => [sign, sign] as const),
  ["=", "=="],
  ["===", "=="],
  ["!==", "!="],
  ["<>", "!="],
  ["≠", "!="],
  ["≤", "<="],
  ["≦", "<="],
  ["≥", ">="],
  ["≧", ">="],
]);
const CONSTANTS = new Map<string, Literal>([
  ["true", true],
  ["false", false],
  ["null", null],
]);
/** The power of ten that each suffix stands for. */
const SCALES: Record<string, number> = { k: 3, K: 3, m: 6, M: 6, bn: 9, 千: 3, 万: 4, 亿: 8 };

/** Chinese has no spaces, so its conjunctions end a word. */
const CHINESE_CONJUNCTION = "并且|而且|且|或者|或";
const LETTER = `(?:(?!${CHINESE_CONJUNCTION})[\\p{L}\\p{M}\\p{N}_])`;
const WORD = new RegExp(`${LETTER}(?:${LETTER}|[-.:/@'](?=${LETTER})|\\[\\d+\\])*`, "uy");
/** Most conditions are ASCII, and the classes of all letters take milliseconds to compile. */
const ASCII_WORD = /\w(?:\w|[-.:/@'](?=\w)|\[\d+\])*/y;
const CONJUNCTION = new RegExp(`&&?|\\|\\|?|${CHINESE_CONJUNCTION}`, "y");
const NUMBER =
  /([-+]?)([$€£¥]?)(-?)((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)(?:e([-+]?\d+))?([kKmM千万亿]|bn)?[%€元]?/y;
const LISTED_NUMBER = new RegExp(NUMBER.source.replace("(?:,\\d{3})+", ""), "y");
const QUOTED =
  /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\]|'(?=[a-z]))*?'(?![a-z])|[“”][^“”"]*[“”"]|「[^」]*」|`[^`]*`/sy;
const SIGNS = /[=<>≠≤≦≥≧][=<>~]*|!=+/y;

/** Never fails: what it does not know is `other`, which plain words are full of. */
export function tokenise(text: string): Token[] {
  const narrow = narrowSigns(text);
  const tokens: Token[] = [];
  const word = /^[ -~\s]*$/.test(narrow) ? ASCII_WORD : WORD;
  let number = NUMBER;
  for (let at = 0; at < text.length; ) {
    if (/\s/.test(text.charAt(at))) {
      at++;
      continue;
    }
    const token = readToken(text, narrow, at, { word, number });
    if (token.type === "]" || token.type === ")") number = NUMBER;
    // In `[100,200]` the comma parts values. In `[1,000, 2,000]` only the one before a space does.
    if ((token.type === "[" || token.type === "(") && tokens.at(-1)?.text.toLowerCase() === "in") {
      number = /^[^\])]*,\s/.test(narrow.slice(at)) ? NUMBER : LISTED_NUMBER;
    }
    tokens.push(token);
    at = token.end;
  }
  return tokens;
}

/** Full-width signs and curly apostrophes as ASCII, one for one, so that offsets stand. */
function narrowSigns(text: string): string {
  return text
    .replace(/[！-～]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xfee0))
    .replace(/[‘’【】、−￥]/g, (sign) => "''[],-¥".charAt("‘’【】、−￥".indexOf(sign)));
}

/** The two patterns that depend on the text, and on the place in it. */
interface Patterns {
  word: RegExp;
  number: RegExp;
}

function readToken(source: string, narrow: string, start: number, patterns: Patterns): Token {
  const digits = matchAt(patterns.number, narrow, start);
  if (digits) {
    const value = numberOf(digits);
    const end = start + digits[0].length;
    if (value !== null && !continuesWord(narrow, end, patterns.word)) {
      return { type: "literal", text: digits[0], start, end, value };
    }
  }
  const word = matchAt(patterns.word, narrow, start);
  if (word) return wordToken(word[0], start);
  const signs = matchAt(SIGNS, narrow, start)?.[0];
  if (!signs) return readPunctuation(source, narrow, start);
  const operator = OPERATORS.get(signs);
  if (!operator) return markAt("wrong-operator", signs, start);
  return { type: "operator", text: signs, start, end: start + signs.length, operator };
}

function readPunctuation(source: string, narrow: string, start: number): Token {
  const sign = narrow.charAt(start);
  if (sign === "(" || sign === ")" || sign === "[" || sign === "]" || sign === ",") {
    return markAt(sign, sign, start);
  }
  if (sign === "!") return { type: "not", text: sign, start, end: start + 1, plain: false };
  const text = matchAt(CONJUNCTION, narrow, start)?.[0];
  if (text) {
    const plain = text !== "&&" && text !== "||";
    return {
      type: /[&且]/.test(text) ? "and" : "or",
      text,
      start,
      end: start + text.length,
      plain,
    };
  }
  // The apostrophe of "the customers' orders" opens nothing.
  const isApostrophe = sign === "'" && /\w/.test(narrow.charAt(start - 1));
  if (isApostrophe || !/["'“”「`]/.test(sign)) {
    return markAt("other", narrow.startsWith("->", start) ? "->" : sign, start);
  }
  const quoted = matchAt(QUOTED, narrow, start)?.[0];
  if (!quoted) return markAt("open-quote", sign, start);
  const end = start + quoted.length;
  const value = source.slice(start + 1, end - 1).replace(/\\(["'\\])/g, "$1");
  return { type: "literal", text: quoted, start, end, value };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function markAt(type: Mark, text: string, start: number): Token {
  return { type, text, start, end: start + text.length };
}

/** `72h`, `2024-01-31` and `1.2.3` start as numbers do. */
function continuesWord(text: string, at: number, word: RegExp): boolean {
  if (/^(?:and|or)\b/i.test(text.slice(at, at + 4))) return false;
  word.lastIndex = /[-.:/]/.test(text.charAt(at)) ? at + 1 : at;
  return word.test(text);
}

function numberOf(match: RegExpExecArray): number | null {
  const [, sign, currency, lateSign, digits = "", exponent = "0", suffix = ""] = match;
  // Without a currency, `5m` is as likely minutes as millions.
  if (suffix === "m" && !currency) return null;
  const size = Number(`${digits.replaceAll(",", "")}e${Number(exponent) + (SCALES[suffix] ?? 0)}`);
  if (!Number.isFinite(size)) return null;
  return sign === "-" || lateSign ? 0 - size : size;
}

function wordToken(text: string, start: number): Token {
  const end = start + text.length;
  const lower = text.toLowerCase();
  if (lower === "and" || lower === "or" || lower === "not") {
    return { type: lower, text, start, end, plain: text !== lower.toUpperCase() };
  }
  if (lower === "非") return { type: "not", text, start, end, plain: false };
  const value = CONSTANTS.get(lower);
  if (value === undefined) return { type: "word", text, start, end };
  return { type: "literal", text, start, end, value };
}
