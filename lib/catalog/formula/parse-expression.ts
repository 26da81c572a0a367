import { LIMITS } from "@/lib/limits";
import type { Span } from "@/lib/text/span";
import { type Token, tokenise } from "./tokenise";
import { FORMULA_LIMITS, FormulaError, type Scalar } from "./value";

/** An operator is a call, named by its sign. */
export type Expression = Span &
  (
    | { type: "literal"; value: Scalar }
    | { type: "name"; name: string }
    | { type: "call"; name: string; args: Expression[] }
  );

const [NOT, COMPARISON, NEGATION, POWER] = [3, 4, 7, 8];
const BINDING = new Map<string, number>([
  ["or", 1],
  ["and", 2],
  ...["=", "!=", "<", "<=", ">", ">="].map((sign) => [sign, COMPARISON] as const),
  ["+", 5],
  ["-", 5],
  ["*", 6],
  ["/", 6],
  ["^", POWER],
]);

/**
 * Not jsep: its nodes have no positions, so a division by zero could not be pointed at, and it
 * reads `-2 ^ 2` as 4.
 */
export function parseExpression(source: string): Expression {
  if (source.length > FORMULA_LIMITS.characters) {
    throw new FormulaError("An expression has at most 2,000 characters. Split it into outputs.");
  }
  const tokens = tokenise(source);
  const last: Token = { type: "end", text: "", start: source.length, end: source.length };
  let at = 0;
  let depth = 0;

  const peek = (): Token => tokens[at] ?? last;
  const binding = (): number => (peek().type === "sign" && BINDING.get(peek().text)) || 0;
  const call = (name: string, start: number, args: Expression[]): Expression => {
    return { type: "call", name, args, start, end: (tokens[at - 1] ?? last).end };
  };

  function take(sign: string): boolean {
    const isThere = peek().type === "sign" && peek().text === sign;
    if (isThere) at++;
    return isThere;
  }

  function missing(what: string): FormulaError {
    const token = peek();
    const where = token === last ? "at the end" : `before \`${token.text}\``;
    return new FormulaError(`${what} is missing ${where}.`, token);
  }

  function close(sign: string): void {
    if (!take(sign)) throw missing(`\`${sign}\``);
  }

  function nested(read: () => Expression): Expression {
    if (++depth > LIMITS.nesting) throw new FormulaError("This is nested too deeply.", peek());
    const expression = read();
    depth--;
    return expression;
  }

  function conditional(): Expression {
    const { start } = peek();
    const test = operation(0);
    if (!take("?")) return test;
    const then = nested(conditional);
    close(":");
    return call("if", start, [test, then, nested(conditional)]);
  }

  function operation(above: number): Expression {
    const { start } = peek();
    let left = nested(operand);
    for (let power = binding(); power > above; power = binding()) {
      const { text } = peek();
      at++;
      const right = power === POWER ? nested(() => operation(NEGATION)) : operation(power);
      left = call(text, start, [left, right]);
      if (power === COMPARISON && binding() === COMPARISON) {
        throw new FormulaError("Comparisons do not chain. Join two with `and`.", peek());
      }
    }
    return left;
  }

  function operand(): Expression {
    const { start } = peek();
    if (take("-")) return call("(-)", start, [operation(NEGATION)]);
    if (take("+")) return operation(NEGATION);
    if (take("not")) return call("not", start, [operation(NOT)]);
    const value = atom();
    return take("%") ? call("%", start, [value]) : value;
  }

  function atom(): Expression {
    const { type, text, start, end } = peek();
    if (take("[")) return call("[]", start, listUntil("]"));
    if (take("(")) {
      const inner = conditional();
      close(")");
      return inner;
    }
    if (type === "sign" || type === "end") throw missing("A value");
    at++;
    const literal = (value: Scalar): Expression => ({ type: "literal", value, start, end });
    if (type === "number") return literal(Number(text.replaceAll("_", "")));
    if (type === "text") return literal(source.slice(start + 1, end - 1));
    if (/^(true|false)$/i.test(text)) return literal(text.toLowerCase() === "true");
    if (take("(")) return call(text.toLowerCase(), start, listUntil(")"));
    return { type: "name", name: text.normalize("NFKC"), start, end };
  }

  function listUntil(closer: string): Expression[] {
    if (take(closer)) return [];
    const items = [conditional()];
    while (take(",")) items.push(conditional());
    close(closer);
    return items;
  }

  // A spreadsheet's habit.
  take("=");
  const expression = conditional();
  if (peek() === last) return expression;
  throw /^[)\],:]$/.test(peek().text)
    ? new FormulaError(`This \`${peek().text}\` belongs to nothing before it.`, peek())
    : missing("An operator such as `*`");
}
