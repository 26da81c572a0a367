import { FormulaError, type Item, numberOf, type Operand, type Scalar } from "./value";

export type Operation = {
  /** The least and the most values that it takes. */
  arity: readonly [number, number];
} & (
  | { /** Applied to lists item by item. */ each: (...items: Item[]) => Scalar }
  | { whole: (...operands: Operand[]) => Operand }
);

/** One that people call by name. */
export type FormulaFunction = Operation & { takes: string; does: string };

export function ofNumbers(apply: (...numbers: number[]) => Scalar): (...items: Item[]) => Scalar {
  return (...items) => apply(...items.map(numberOf));
}

export function numbersIn(...operands: Operand[]): number[] {
  return operands.flat().map(numberOf);
}

export function single(operand: Operand, what: string): number {
  if (Array.isArray(operand)) throw new FormulaError(`The ${what} is one number, not a list.`);
  return numberOf(operand);
}

export function atLeast<T>(count: number, list: T[]): T[] {
  if (list.length >= count) return list;
  throw new FormulaError(
    count === 1 ? "The list is empty." : `This needs ${count} values or more.`,
  );
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
