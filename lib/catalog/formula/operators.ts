import { type Operation, ofNumbers } from "./operation";
import { divide, FormulaError, type Item, numberOf, settled, tidy, truthOf } from "./value";

const binary = (apply: (a: number, b: number) => number | boolean): Operation => ({
  arity: [2, 2],
  each: ofNumbers(apply),
});

export function areEqual(left: Item, right: Item): boolean {
  const [a, b] = [settled(left), settled(right)];
  if (typeof a === "string" && typeof b === "string") return a === b;
  return tidy(numberOf(a)) === tidy(numberOf(b));
}

export function power(base: number, exponent: number): number {
  return base === 0 && exponent < 0 ? divide(1, 0) : base ** exponent;
}

/** What is left of two equal amounts is zero and not 5e-17, which would pass for a divisor. */
function subtract(a: number, b: number): number {
  return tidy(a) === tidy(b) ? 0 : a - b;
}

export const OPERATORS: Readonly<Record<string, Operation>> = {
  "+": binary((a, b) => subtract(a, -b)),
  "-": binary(subtract),
  "*": binary((a, b) => a * b),
  "/": binary(divide),
  "^": binary(power),
  "<": binary((a, b) => tidy(a) < tidy(b)),
  "<=": binary((a, b) => tidy(a) <= tidy(b)),
  ">": binary((a, b) => tidy(a) > tidy(b)),
  ">=": binary((a, b) => tidy(a) >= tidy(b)),
  "=": { arity: [2, 2], each: areEqual },
  "!=": { arity: [2, 2], each: (a, b) => !areEqual(a, b) },
  and: { arity: [2, 2], each: (a, b) => truthOf(a) && truthOf(b) },
  or: { arity: [2, 2], each: (a, b) => truthOf(a) || truthOf(b) },
  not: { arity: [1, 1], each: (a) => !truthOf(a) },
  "(-)": { arity: [1, 1], each: ofNumbers((a) => -a) },
  "%": { arity: [1, 1], each: ofNumbers((a) => a / 100) },
  "[]": { arity: [0, Infinity], whole: (...operands) => operands.flat() },
};

/** The first result whose test holds. What is not chosen may have failed. */
export function choose(branches: Item[], holds: (test: Item) => boolean): Item {
  for (let at = 0; at < branches.length; at += 2) {
    const [test, result] = [branches[at], branches[at + 1]];
    if (test === undefined) break;
    if (result === undefined) return test;
    if (holds(test)) return result;
  }
  throw new FormulaError("No case applies. Add a last value, for all the others.");
}
