import type { Span } from "@/lib/text/span";
import type { Literal, Operator } from "./condition";

export type Token = Span & { text: string } & (
    | { type: "word" }
    | { type: "literal"; value: Literal }
    | { type: "operator"; operator: Operator }
    /** `plain` is the lower-case word, which a sentence may hold without being an expression. */
    | { type: "and" | "or" | "not"; plain: boolean }
    | { type: "(" | ")" | "[" | "]" | "," | "wrong-operator" | "open-quote" | "other" }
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
const CONJUNCTION = new RegExp(`&&?|\\|\\|?|${CHINESE_CONJUNCTION}`, "y");
const NUMBER =
  /([-+]?)([$€£¥]?)(-?)((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)(?:e([-+]?\d+))?([kKmM千万亿]|bn)?[%€元]?/y;
const LISTED_NUMBER = new RegExp(NUMBER.source.replace("(?:,\\d{3})+", ""), "y");
const QUOTED =
  /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\]|'(?=[a-z]))*?'(?![a-z])|[“”][^“”"]*[“”"]|「[^」]*」|`[^`]*`/sy;
const SIGNS = /[=<>≠≤≦≥≧][=<>~]*|!=+/y;
const LIST_OPENING = /^\bin\s*[[(]$/i;

/** Never fails: what it does not know is `other`, which plain words are full of. */
export function tokenise(text: string): Token[] {
  const narrow = narrowSigns(text);
  const tokens: Token[] = [];
  let number = NUMBER;
  for (let at = 0; at < text.length; ) {
    if (/\s/.test(text.charAt(at))) {
      at++;
      continue;
    }
    const token = readToken(text, narrow, at, number);
    if (token.type === "]" || token.type === ")") number = NUMBER;
    // In `[100,200]` the comma parts values. In `[1,000, 2,000]` only the one before a space does.
    if (LIST_OPENING.test(`${tokens.at(-1)?.text}${token.text}`)) {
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

function readToken(source: string, narrow: string, start: number, number: RegExp): Token {
  const match = (pattern: RegExp, from = start): RegExpExecArray | null => {
    pattern.lastIndex = from;
    return pattern.exec(narrow);
  };
  const spanOf = (text: string): Span & { text: string } => ({
    text,
    start,
    end: start + text.length,
  });

  const digits = match(number);
  const value = digits && numberOf(digits);
  if (digits && value !== null && !continuesWord(narrow, start + digits[0].length)) {
    return { ...spanOf(digits[0]), type: "literal", value };
  }
  const word = match(WORD)?.[0];
  if (word) return wordToken(spanOf(word));

  const signs = match(SIGNS)?.[0];
  if (signs) {
    const operator = OPERATORS.get(signs);
    if (operator) return { ...spanOf(signs), type: "operator", operator };
    return { ...spanOf(signs), type: "wrong-operator" };
  }
  const conjunction = match(CONJUNCTION)?.[0];
  if (conjunction) {
    const type = /[&且]/.test(conjunction) ? "and" : "or";
    return { ...spanOf(conjunction), type, plain: !/&&|\|\|/.test(conjunction) };
  }
  const sign = narrow.charAt(start);
  if (/["'“”「`]/.test(sign)) {
    // The apostrophe of "the customers' orders" opens nothing.
    if (sign === "'" && /\w/.test(narrow.charAt(start - 1)))
      return { ...spanOf(sign), type: "other" };
    const quoted = match(QUOTED)?.[0];
    if (!quoted) return { ...spanOf(sign), type: "open-quote" };
    const inside = source.slice(start + 1, start + quoted.length - 1);
    return { ...spanOf(quoted), type: "literal", value: inside.replace(/\\(["'\\])/g, "$1") };
  }
  if (sign === "!") return { ...spanOf(sign), type: "not", plain: false };
  if (narrow.startsWith("->", start)) return { ...spanOf("->"), type: "other" };
  const isPunctuation =
    sign === "(" || sign === ")" || sign === "[" || sign === "]" || sign === ",";
  return { ...spanOf(sign), type: isPunctuation ? sign : "other" };
}

/** `72h`, `2024-01-31` and `1.2.3` start as numbers do. */
function continuesWord(text: string, at: number): boolean {
  if (/^(?:and|or)\b/i.test(text.slice(at, at + 4))) return false;
  WORD.lastIndex = /[-.:/]/.test(text.charAt(at)) ? at + 1 : at;
  return WORD.test(text);
}

function numberOf(match: RegExpExecArray): number | null {
  const [, sign, currency, lateSign, digits = "", exponent = "0", suffix = ""] = match;
  // Without a currency, `5m` is as likely minutes as millions.
  if (suffix === "m" && !currency) return null;
  const size = Number(`${digits.replaceAll(",", "")}e${Number(exponent) + (SCALES[suffix] ?? 0)}`);
  if (!Number.isFinite(size)) return null;
  return sign === "-" || lateSign ? 0 - size : size;
}

function wordToken(word: Span & { text: string }): Token {
  const lower = word.text.toLowerCase();
  if (lower === "and" || lower === "or" || lower === "not") {
    return { ...word, type: lower, plain: word.text !== lower.toUpperCase() };
  }
  if (lower === "非") return { ...word, type: "not", plain: false };
  const value = CONSTANTS.get(lower);
  return value === undefined ? { ...word, type: "word" } : { ...word, type: "literal", value };
}
