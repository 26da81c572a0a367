import type { Span } from "@/lib/text/span";
import { FormulaError } from "./value";

export type Token = Span & { type: "number" | "text" | "name" | "sign" | "end"; text: string };

export const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const PATTERNS = [
  ["number", /(?:\d+(?:_\d+)*(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/iy],
  ["text", /"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’/y],
  ["name", NAME],
  ["sign", /\*\*|[<>=!]=|<>|&&|\|\||[-+*/^%()[\],<>=!?:×÷−≠≤≥]/y],
] as const;

const SPELLINGS = new Map(
  Object.entries({
    "**": "^",
    "×": "*",
    "÷": "/",
    "−": "-",
    "==": "=",
    "<>": "!=",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
    "&&": "and",
    "||": "or",
    "!": "not",
    and: "and",
    or: "or",
    not: "not",
  }),
);

export function tokenise(source: string): Token[] {
  // What a Chinese or Japanese keyboard types, one for one, so that positions stay.
  const narrow = source.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  const tokens: Token[] = [];
  for (let start = 0; start < narrow.length; ) {
    if (/\s/.test(narrow.charAt(start))) {
      start++;
      continue;
    }
    const token = readToken(narrow, start);
    tokens.push(token);
    start = token.end;
  }
  return tokens;
}

function readToken(source: string, start: number): Token {
  for (const [type, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    const text = pattern.exec(source)?.[0];
    if (text === undefined) continue;
    const span = { start, end: start + text.length };
    const sign = SPELLINGS.get(text.toLowerCase());
    return sign ? { type: "sign", text: sign, ...span } : { type, text, ...span };
  }
  const [character = ""] = source.slice(start);
  throw new FormulaError(
    /["'“‘]/.test(character)
      ? "This quotation mark is never closed."
      : `\`${character}\` has no meaning in an expression.`,
    { start, end: start + character.length },
  );
}
