import type { Span } from "@/lib/text/span";

export type Scalar = number | boolean | string;
export type Value = Scalar | Scalar[];

/** Thrown within the evaluator and caught at its edge, so that every function need not pass it on. */
export class FormulaError extends Error {
  span: Span | null;

  constructor(message: string, span: Span | null = null) {
    super(message);
    this.span = span && { start: span.start, end: span.end };
  }
}

/** An item of a list that failed counts only if it is used, so `if(x = 0, 0, 1 / x)` works on lists. */
export type Item = Scalar | FormulaError;
export type Operand = Scalar | Item[];

export const FORMULA_LIMITS = { characters: 2000, items: 10_000, steps: 2_000_000 } as const;

export function settled(item: Item): Scalar {
  if (item instanceof FormulaError) throw item;
  return item;
}

/** True and false count as 1 and 0, so that `sum(scores > 50)` counts. */
export function numberOf(item: Item): number {
  const value = settled(item);
  if (typeof value === "string") throw new FormulaError(`"${value}" is text, not a number.`);
  return Number(value);
}

export function truthOf(item: Item): boolean {
  const value = settled(item);
  if (typeof value === "boolean") return value;
  throw new FormulaError(`${JSON.stringify(value)} is not true or false. Compare it to something.`);
}

export function divide(dividend: number, divisor: number): number {
  if (divisor === 0) throw new FormulaError("This divides by zero.");
  return dividend / divisor;
}

/** Fifteen digits, as in a spreadsheet, so that 0.1 + 0.2 is 0.3. */
export function tidy(value: number): number {
  return (Number.isInteger(value) ? value : Number(value.toPrecision(15))) + 0;
}

/** Shifts the decimal point by way of text, since multiplying turns 1.005 into 100.49999. */
export function shift(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) + places}`);
}
