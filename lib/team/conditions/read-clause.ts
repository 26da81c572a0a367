import { LIMITS } from "@/lib/limits";
import type { Span } from "@/lib/text/span";
import type { Expression, Literal, Operand, Operator } from "./condition";
import { compare } from "./evaluate";
import type { Token } from "./tokenise";

export const TURNED: Record<Operator, Operator> = {
  "==": "==",
  "!=": "!=",
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
};
const ABSENT = /^(?:none|nil|undefined|missing|unset|absent)$/i;
const PRESENT = /^(?:set|present|defined)$/i;

/** One test, with no AND or OR outside its lists. Null when the tokens are anything else. */
export function readClause(tokens: readonly Token[]): Expression | null {
  if (tokens.length === 1) return readLoneToken(tokens[0]);
  if (tokens.some((token) => token.type === "operator")) return readComparisons(tokens);
  return readPhrase(tokens);
}

export function spanOver(tokens: readonly Span[]): Span {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}

/** Written as only a field is: `lead.score`, `is_vip`, `isVip`. */
export function isPlainlyField(token: Token | undefined): boolean {
  return /[._]|^[a-z]{2,}[A-Z]/.test(pathOf(token) ?? "");
}

export function isWord(token: Token | undefined, word: string): boolean {
  return token?.type === "word" && token.text.toLowerCase() === word;
}

function pathOf(token: Token | undefined): string | null {
  if (token?.type !== "word" || /^\d|[:/@']/.test(token.text)) return null;
  const path = token.text.replace(/\[(\d+)\]/g, ".$1");
  return path.split(".").length > LIMITS.nesting ? null : path;
}

function readLoneToken(token: Token | undefined): Expression | null {
  if (token?.type === "literal" && typeof token.value === "boolean") {
    return { type: "constant", value: token.value };
  }
  if (!token) return null;
  if (/^(?:always|总是|始终)$/i.test(token.text)) return { type: "constant", value: true };
  if (isWord(token, "never")) return { type: "constant", value: false };
  const path = pathOf(token);
  // In a script without spaces, one word may be a whole sentence.
  const isSentence = /[\u0e00-\u0eff\u3040-\u9fff]/.test(token.text) && !isPlainlyField(token);
  return path && !isSentence ? test(path, "==", true, spanOver([token])) : null;
}

/** `a < b`, `50 <= score < 80`, and `class == feature request`. */
function readComparisons(tokens: readonly Token[]): Expression | null {
  const [first, sign, ...rest] = tokens;
  if (sign?.type !== "operator") return null;
  if (rest.length === 1) return readComparison(first, sign.operator, rest[0]);

  const [middle, second, last] = rest;
  if (rest.length === 3 && second?.type === "operator" && pathOf(middle)) {
    const isRange = /^(?:<=?<=?|>=?>=?)$/.test(sign.operator + second.operator);
    const lower = readComparison(first, sign.operator, middle);
    const upper = readComparison(middle, second.operator, last);
    return isRange && lower && upper ? { type: "and", operands: [lower, upper] } : null;
  }
  const path = pathOf(first);
  const words = isEquality(sign.operator) ? bareWords(rest) : null;
  if (!path || words === null) return null;
  return test(path, sign.operator, words, spanOver(tokens), spanOver(rest));
}

function readComparison(
  left: Token | undefined,
  operator: Operator,
  right: Token | undefined,
): Expression | null {
  if (!left || !right) return null;
  const span = spanOver([left, right]);
  const path = pathOf(left);
  if (path) {
    const operand = operandOf(right, operator);
    return operand && { type: "compare", path, operator, right: operand, span };
  }
  if (left.type !== "literal") return null;
  if (right.type === "literal") {
    return { type: "constant", value: compare(left.value, operator, right.value) };
  }
  const turned = pathOf(right);
  return turned ? test(turned, TURNED[operator], left.value, span, spanOver([left])) : null;
}

/** A bare word is a value after `==` and a field after `<`, but a dotted one is always a field. */
function operandOf(token: Token, operator: Operator): Operand | null {
  const span = spanOver([token]);
  if (token.type === "literal") return { type: "literal", value: token.value, span };
  if (token.type !== "word") return null;
  if (/^(?:None|nil|undefined)$/.test(token.text)) return { type: "literal", value: null, span };
  const path = pathOf(token);
  const isCode = /^[A-Z]+\d+$|^\d{4}-\d\d-\d\d|^\d\d:\d\d/.test(token.text);
  if (path?.includes(".")) return { type: "field", path, span };
  if (isEquality(operator) || isCode) return { type: "literal", value: token.text, span };
  return path ? { type: "field", path, span } : null;
}

/** The tests that are spelt in words: `in`, `is`, `contains`, `between`, `exists`. */
function readPhrase(tokens: readonly Token[]): Expression | null {
  const [subject, ...predicate] = tokens;
  const negation = predicate.slice(0, 2).findIndex((token) => token.type === "not");
  const isNegated = negation >= 0;
  const [verb, ...rest] = isNegated ? predicate.toSpliced(negation, 1) : predicate;
  const object = rest.length === 1 ? rest[0] : undefined;
  const span = spanOver(tokens);
  const path = pathOf(subject);
  const negated = (operand: Expression): Expression =>
    isNegated ? { type: "not", operand } : operand;

  if (isWord(verb, "in") && subject?.type === "literal") {
    const list = pathOf(object);
    return list ? negated({ type: "contains", path: list, value: subject.value, span }) : null;
  }
  if (!path) return null;
  if (isWord(verb, "in")) {
    const values = readList(rest);
    if (!values) return null;
    // As with `!=`, a missing field is not "something else".
    if (isNegated) return { type: "and", operands: values.map((v) => test(path, "!=", v, span)) };
    return { type: "in", path, values, span };
  }
  if (isWord(verb, "between")) return isNegated ? null : readBetween(path, rest, span);
  if (isWord(verb, "exists") && rest.length === 0 && isPlainlyField(subject)) {
    return test(path, isNegated ? "==" : "!=", null, span);
  }

  // "customer is angry" is a sentence, and `ticket.class is billing` is not.
  const word = object?.type === "word" && isPlainlyField(subject) ? object.text : undefined;
  const value = object?.type === "literal" ? object.value : word;
  if (value === undefined) return null;
  if (isWord(verb, "contains") || isWord(verb, "includes")) {
    return negated({ type: "contains", path, value, span });
  }
  if (!isWord(verb, "is") || isWord(object, "empty")) return null;
  if (word && PRESENT.test(word)) return test(path, isNegated ? "==" : "!=", null, span);
  return test(path, isNegated ? "!=" : "==", word && ABSENT.test(word) ? null : value, span);
}

function readBetween(path: string, tokens: readonly Token[], span: Span): Expression | null {
  const [low, and, high] = tokens;
  if (tokens.length !== 3 || and?.type !== "and") return null;
  if (low?.type !== "literal" || high?.type !== "literal") return null;
  const operands = [test(path, ">=", low.value, span), test(path, "<=", high.value, span)];
  return { type: "and", operands };
}

function readList(tokens: readonly Token[]): Literal[] | null {
  const brackets = `${tokens[0]?.type}${tokens.at(-1)?.type}`;
  if (brackets !== "[]" && brackets !== "()") return null;
  const items: Token[][] = [[]];
  for (const token of tokens.slice(1, -1)) {
    if (token.type === ",") items.push([]);
    else items.at(-1)?.push(token);
  }
  if (items.at(-1)?.length === 0) items.pop();

  const values: Literal[] = [];
  for (const item of items) {
    const only = item.length === 1 ? item[0] : undefined;
    const value = only?.type === "literal" ? only.value : (bareWords(item) ?? undefined);
    if (value === undefined) return null;
    values.push(value);
  }
  return values;
}

/** A value of a word or two, without its quotes. More than that is a sentence. */
function bareWords(tokens: readonly Token[]): string | null {
  const isShort = tokens.length === 1 || tokens.length === 2;
  if (!isShort || tokens.some((token) => token.type !== "word")) return null;
  return tokens.map((token) => token.text).join(" ");
}

function isEquality(operator: Operator): boolean {
  return operator === "==" || operator === "!=";
}

function test(path: string, operator: Operator, value: Literal, span: Span, at = span): Expression {
  return { type: "compare", path, operator, right: { type: "literal", value, span: at }, span };
}
