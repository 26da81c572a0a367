import type { Span } from "@/lib/text/span";
import type { Condition } from "./condition";
import { isPlainlyField, isWord, readClause, spanOver } from "./read-clause";
import type { Token } from "./tokenise";

export type Malformed = Extract<Condition, { kind: "malformed" }>;

const MEANT = new Map([
  ["=>", ">="],
  ["=<", "<="],
  [">>", ">"],
  ["<<", "<"],
  ["><", "!="],
  [">==", ">="],
  ["<==", "<="],
]);

export function malformed(where: Span, message: string, remedy: string): Malformed {
  return { kind: "malformed", span: spanOver([where]), message, remedy };
}

/** The operator that a wrong one is most likely a slip for. */
export function meantOperator(wrong: string): string | null {
  return MEANT.get(wrong) ?? null;
}

/** Two words side by side, a number with its unit, or Chinese: no expression has these. */
export function readsAsWords(tokens: readonly Token[]): boolean {
  return tokens.some((token, index) => {
    if (token.type !== "word") return false;
    const before = tokens[index - 1]?.type;
    if (before === "word" || before === "literal") return true;
    return /^\d+(?:\.\d+)?\p{L}|^[\u3040-\u9fff]{4,}$/u.test(token.text);
  });
}

/** What is wrong with a clause that is no test, or null when it is plain words. */
export function diagnoseClause(tokens: readonly Token[]): Malformed | null {
  const signAt = tokens.findIndex(isSign);
  const listAt = tokens.findIndex(
    (token, at) => token.type === "[" && isWord(tokens[at - 1], "in"),
  );
  if (signAt < 0 && listAt < 0) return diagnoseSignless(tokens);
  return (
    diagnoseSigns(tokens) ??
    diagnoseUnclosed(tokens) ??
    (signAt < 0 ? diagnoseList(tokens, listAt) : diagnoseComparison(tokens))
  );
}

function isSign(token: Token | undefined): boolean {
  return token?.type === "operator" || token?.type === "wrong-operator";
}

function diagnoseSignless(tokens: readonly Token[]): Malformed | null {
  const [first, second] = tokens;
  if (!first || tokens.length > 2) return null;
  if (!second) {
    if (first.type !== "literal") return null;
    const remedy = 'Name the field, as in `score > 80` or `class in ["bug", "billing"]`.';
    return malformed(first, "This value is compared with nothing.", remedy);
  }
  if (!isPlainlyField(first)) return null;
  if (second.type === "literal") {
    const remedy = "Put `==`, `<`, `>=` or another comparison between them.";
    return malformed(spanOver(tokens), "Nothing compares this field with this value.", remedy);
  }
  return ["in", "is", "contains"].some((word) => isWord(second, word)) ? dangling(second) : null;
}

function dangling(token: Token): Malformed {
  const remedy = "Add the value or field to compare with.";
  return malformed(token, `Nothing follows \`${token.text}\`.`, remedy);
}

function diagnoseSigns(tokens: readonly Token[]): Malformed | null {
  for (const [index, token] of tokens.entries()) {
    if (!isSign(token)) continue;
    const next = tokens[index + 1];
    if (token.type === "wrong-operator") {
      const meant = meantOperator(token.text);
      const remedy = meant ? `Write \`${meant}\`.` : "Use `==`, `!=`, `<`, `<=`, `>` or `>=`.";
      return malformed(token, `\`${token.text}\` is not a comparison.`, remedy);
    }
    if (!next) return dangling(token);
    if (isSign(next)) {
      const remedy = "Keep one, with no space inside it.";
      return malformed(spanOver([token, next]), "Two comparisons stand side by side.", remedy);
    }
    // "> 3 failed attempts" is shorthand for words.
    if (index === 0 && !readsAsWords(tokens)) {
      const remedy = "Name the field in every comparison, as in `score >= 50 AND score < 80`.";
      return malformed(token, `No field stands before \`${token.text}\`.`, remedy);
    }
  }
  return null;
}

function diagnoseUnclosed(tokens: readonly Token[]): Malformed | null {
  const open: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "open-quote") {
      const rest = spanOver(tokens.slice(index));
      return malformed(rest, "This quotation is never closed.", "Add the closing quote.");
    }
    if (token.type === "(" || token.type === "[") open.push(token);
    if ((token.type === ")" || token.type === "]") && !open.pop()) return unopened(token);
  }
  return open[0] ? unclosed(open[0]) : null;
}

export function unclosed(bracket: Token): Malformed {
  const remedy = `Add \`${bracket.type === "[" ? "]" : ")"}\` where it ends.`;
  return malformed(bracket, `This \`${bracket.text}\` is never closed.`, remedy);
}

export function unopened(bracket: Token): Malformed {
  const remedy = "Remove it, or add the bracket that opens it.";
  return malformed(bracket, `This \`${bracket.text}\` closes nothing.`, remedy);
}

export function unjoined(rest: readonly Token[]): Malformed {
  const message = "This is not joined to the test before it.";
  return malformed(spanOver(rest), message, "Put AND or OR between them.");
}

function diagnoseList(tokens: readonly Token[], listAt: number): Malformed | null {
  if (listAt > 3 || (listAt === 3 && tokens[1]?.type !== "not")) return null;
  const end = tokens.findIndex((token) => token.type === "]") + 1;
  if (end > 0 && readClause(tokens.slice(0, end))) return unjoined(tokens.slice(end));
  const remedy = 'Put commas between its values and quotes round text: `["bug", "how to"]`.';
  return malformed(spanOver(tokens.slice(listAt)), "This list cannot be read.", remedy);
}

function diagnoseComparison(tokens: readonly Token[]): Malformed | null {
  const rest = readClause(tokens.slice(0, 3)) ? tokens.slice(3) : [];
  if (rest.some(isSign) || rest[0]?.type === "literal") return unjoined(rest);
  if (readsAsWords(tokens)) return null;

  const stray = tokens.find((token) => !["word", "literal", "operator"].includes(token.type));
  if (stray && /^[-+*/%(]$/.test(stray.text)) {
    const remedy = "Have a member output the result as a field, and compare that.";
    return malformed(stray, "A condition cannot calculate or call anything.", remedy);
  }
  const remedy = "Write a field, a comparison and a value, as in `lead.score >= 80`.";
  if (stray) return malformed(stray, "This does not belong in a comparison.", remedy);
  return malformed(spanOver(tokens), "This comparison cannot be read.", remedy);
}
