import { LIMITS } from "@/lib/limits";
import { plural } from "@/lib/text/plural";
import type { Condition, Expression } from "./condition";
import {
  diagnoseClause,
  type Malformed,
  malformed,
  readsAsWords,
  unclosed,
  unjoined,
  unopened,
} from "./diagnose-clause";
import { isPlainlyField, isWord, readClause, spanOver } from "./read-clause";
import { type Token, tokenise } from "./tokenise";

type Parsed = Expression | Malformed;

/** What stands between two conjunctions, and the conjunction before it. */
interface Part {
  joint: Token | null;
  tokens: Token[];
}

const OTHERWISE = /^\s*(?:otherwise|else|default|否则|其他|其它|默认)[.。]?\s*$/i;
const MAX_LENGTH = 20_000;
const CACHE_SIZE = 5_000;
const cache = new Map<string, Condition>();

/** Spans are offsets into `text`. The result is shared between callers, who must not change it. */
export function parseCondition(text: string): Condition {
  const known = cache.get(text);
  if (known) return known;
  if (cache.size >= CACHE_SIZE) cache.clear();
  const condition = parse(text);
  cache.set(text, condition);
  return condition;
}

function parse(text: string): Condition {
  if (OTHERWISE.test(text)) return { kind: "otherwise" };
  if (text.length > MAX_LENGTH) {
    const message = `It is longer than ${plural(MAX_LENGTH, "character")}.`;
    return malformed(
      { start: MAX_LENGTH, end: text.length },
      message,
      "Split it into several rules.",
    );
  }
  const tokens = tokenise(text);
  if (tokens.length === 0)
    return { kind: "expression", expression: { type: "constant", value: true } };
  const parsed = parseParts(text, tokens, 0);
  if (!("kind" in parsed)) return { kind: "expression", expression: parsed };
  // A sentence may end in "or" or hold half a pair of brackets.
  if (tokens.some(isFormal) || !readsAsWords(tokens)) return parsed;
  return { kind: "expression", expression: judgement(text, tokens) };
}

function isFormal(token: Token): boolean {
  if (token.type === "and" || token.type === "or") return !token.plain;
  return ["operator", "wrong-operator", "["].includes(token.type) || isPlainlyField(token);
}

/** AND binds more tightly than OR. */
function parseParts(text: string, tokens: readonly Token[], depth: number): Parsed {
  const alternatives: Expression[][] = [];
  const parts = rejoinSentences(splitParts(tokens));
  for (const [index, { joint, tokens: operand }] of parts.entries()) {
    const lonely = operand.length === 0 && (joint ?? parts[index + 1]?.joint);
    if (lonely) {
      const message = `Nothing ${joint ? "follows" : "comes before"} \`${lonely.text}\`.`;
      return malformed(lonely, message, "Add the other test, or remove it.");
    }
    const parsed = parseOperand(text, operand, depth);
    if ("kind" in parsed) return parsed;
    if (joint?.type === "and") alternatives.at(-1)?.push(parsed);
    else alternatives.push([parsed]);
  }
  return joined(
    "or",
    alternatives.map((operands) => joined("and", operands)),
  );
}

function joined(type: "and" | "or", operands: Expression[]): Expression {
  return operands.length === 1 && operands[0] ? operands[0] : { type, operands };
}

function splitParts(tokens: readonly Token[]): Part[] {
  const parts: Part[] = [{ joint: null, tokens: [] }];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    depth = Math.max(0, depth + depthChange(token));
    const isRange = isWord(tokens[index - 2], "between") && tokens[index - 1]?.type === "literal";
    const isJoint = token.type === "or" || (token.type === "and" && !isRange);
    if (isJoint && depth === 0) parts.push({ joint: token, tokens: [] });
    else parts.at(-1)?.tokens.push(token);
  }
  return parts;
}

function depthChange({ type }: Token): number {
  return type === "(" || type === "[" ? 1 : type === ")" || type === "]" ? -1 : 0;
}

/** "the customer is angry or upset" is one judgement: its "or" joins words, not tests. */
function rejoinSentences(parts: readonly Part[]): Part[] {
  if (!parts.some(hasPlainJoint)) return [...parts];
  const runs: Part[][] = [];
  let inWords = false;
  for (const part of parts) {
    const isWords = mayBeWords(part.tokens);
    if (inWords && isWords && hasPlainJoint(part)) runs.at(-1)?.push(part);
    else runs.push([part]);
    inWords = isWords;
  }
  return runs.flatMap((run) => {
    if (run.length === 1 || !run.some((part) => isSentence(part.tokens))) return run;
    const tokens = run.flatMap(({ joint, tokens }, index) =>
      joint && index > 0 ? [joint, ...tokens] : tokens,
    );
    return [{ joint: run[0]?.joint ?? null, tokens }];
  });
}

function hasPlainJoint({ joint }: Part): boolean {
  return joint !== null && "plain" in joint && joint.plain;
}

function mayBeWords(tokens: readonly Token[]): boolean {
  if (tokens.length === 0 || tokens.some((token) => isFormal(token) && token.type !== "word")) {
    return false;
  }
  const clause = withoutNot(tokens);
  if (clause.length === 1) return !isPlainlyField(clause[0]);
  return clause[0]?.type !== "(" && readClause(clause) === null;
}

function isSentence(tokens: readonly Token[]): boolean {
  const clause = withoutNot(tokens);
  return clause.some((token) => token.type === "word") && readClause(clause) === null;
}

function withoutNot(tokens: readonly Token[]): readonly Token[] {
  return tokens[0]?.type === "not" ? tokens.slice(1) : tokens;
}

function parseOperand(text: string, tokens: readonly Token[], depth: number): Parsed {
  const [first] = tokens;
  if (first && depth > LIMITS.nesting) {
    const message = `This is nested more than ${LIMITS.nesting} deep.`;
    return malformed(first, message, "Take out brackets, or split it into several rules.");
  }
  if (first?.type === "not") {
    const rest = tokens.slice(1);
    if (rest.length === 0) {
      return malformed(first, `Nothing follows \`${first.text}\`.`, "Add the test, or remove it.");
    }
    const operand = parseOperand(text, rest, depth + 1);
    if ("kind" in operand) return operand;
    const isWords = first.plain && operand.type === "judgement" && rest[0]?.type !== "(";
    return isWords ? judgement(text, tokens) : { type: "not", operand };
  }
  return first?.type === "(" ? parseGroup(text, first, tokens, depth) : parseClause(text, tokens);
}

function parseGroup(text: string, open: Token, tokens: readonly Token[], depth: number): Parsed {
  let level = 0;
  const end = tokens.findIndex((token) => {
    level += depthChange(token);
    return level === 0;
  });
  if (tokens[end]?.type !== ")") return unclosed(open);
  const rest = tokens.slice(end + 1);
  if (rest[0]?.type === ")") return unopened(rest[0]);
  if (rest.length > 0) {
    return tokens.slice(0, end).some(isFormal) ? unjoined(rest) : parseClause(text, tokens);
  }
  if (end > 1) return parseParts(text, tokens.slice(1, end), depth + 1);
  return malformed(
    spanOver(tokens),
    "These brackets are empty.",
    "Put a test in them, or remove them.",
  );
}

function parseClause(text: string, tokens: readonly Token[]): Parsed {
  const [first] = tokens;
  if (first && tokens.length === 1) {
    if (isWord(first, "otherwise")) {
      const remedy = "Make it the whole condition of a handoff.";
      return malformed(first, "`otherwise` cannot be part of a longer condition.", remedy);
    }
    // Quotes keep words together, whatever signs they hold.
    if (first.type === "literal" && typeof first.value === "string" && isPhrase(first.value)) {
      return { type: "judgement", text: first.value.trim(), span: spanOver(tokens) };
    }
  }
  const start = tokens.length > 3 && (isWord(first, "if") || isWord(first, "when")) ? 1 : 0;
  const end = /^[.;。]$/.test(tokens.at(-1)?.text ?? "") ? -1 : undefined;
  return readClause(tokens.slice(start, end)) ?? diagnoseClause(tokens) ?? judgement(text, tokens);
}

function isPhrase(text: string): boolean {
  return /\S\s+\S|[\u3040-\u9fff]{4}/.test(text);
}

function judgement(text: string, tokens: readonly Token[]): Expression {
  const span = spanOver(tokens);
  return { type: "judgement", text: text.slice(span.start, span.end), span };
}
