import type { Span } from "@/lib/text/span";
import { operationNamed } from "./functions";
import type { Expression } from "./parse-expression";
import {
  FORMULA_LIMITS,
  FormulaError,
  type Item,
  type Operand,
  settled,
  type Value,
} from "./value";

type Outcome = Operand | FormulaError;

/** What a whole formula's expressions share. */
export interface Scope {
  values: Map<string, Value>;
  steps: number;
}

/** The expression's names and calls have been checked. Throws a `FormulaError`. */
export function evaluate(expression: Expression, scope: Scope): Value {
  const outcome = outcomeOf(expression, scope);
  return Array.isArray(outcome) ? outcome.map(settled) : settled(outcome);
}

/** A failure is a value until something uses it, which is what makes `if` and `and` lazy. */
function outcomeOf(expression: Expression, scope: Scope): Outcome {
  if (expression.type === "literal") return attempt(expression, () => expression.value);
  if (expression.type === "name") {
    const value = scope.values.get(expression.name);
    return value ?? new FormulaError(`\`${expression.name}\` has no value.`, expression);
  }
  const operation = operationNamed(expression.name);
  if (!operation) throw new Error(`The call of ${expression.name} was not checked.`);
  const args = expression.args.map((arg) => outcomeOf(arg, scope));
  const lengths = args.flatMap((arg) => (Array.isArray(arg) ? [arg.length] : []));
  const spend = (steps: number): void => {
    scope.steps += steps;
    if (scope.steps <= FORMULA_LIMITS.steps) return;
    throw new FormulaError("This takes too many steps. Use shorter lists.", expression);
  };
  spend(Math.max(1, ...lengths) * args.length);

  if ("whole" in operation) {
    const operands = (): Operand[] => args.map((arg) => (Array.isArray(arg) ? arg : settled(arg)));
    const outcome = attempt(expression, () => operation.whole(...operands()));
    if (Array.isArray(outcome)) spend(outcome.length);
    return outcome;
  }
  const [length] = lengths;
  const other = lengths.find((one) => one !== length);
  if (other !== undefined) {
    return new FormulaError(`The lists differ in length: ${length} and ${other}.`, expression);
  }
  const itemAt = (index: number): Item => {
    const items = args.flatMap((arg) => (Array.isArray(arg) ? (arg[index] ?? []) : arg));
    const item = attempt(expression, () => operation.each(...items));
    // Making an error takes as long as many sums.
    if (item instanceof FormulaError && !items.includes(item)) spend(50);
    return item;
  };
  return length === undefined ? itemAt(0) : Array.from({ length }, (_, index) => itemAt(index));
}

function attempt<T extends Operand>(span: Span, work: () => T): T | FormulaError {
  try {
    const result = work();
    if (!Array.isArray(result)) requireFinite(result);
    else if (result.length <= FORMULA_LIMITS.items) result.forEach(requireFinite);
    else throw new FormulaError("A list holds at most 10,000 values.");
    return result;
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    error.span ??= { start: span.start, end: span.end };
    return error;
  }
}

function requireFinite(item: Item): void {
  if (typeof item !== "number" || Number.isFinite(item)) return;
  throw new FormulaError(
    Number.isNaN(item) ? "This has no real value." : "This is infinite, or too large to hold.",
  );
}
