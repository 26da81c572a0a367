import { FINANCE_FUNCTIONS } from "./finance-functions";
import { LIST_FUNCTIONS } from "./list-functions";
import { NUMBER_FUNCTIONS } from "./number-functions";
import type { FormulaFunction, Operation } from "./operation";
import { OPERATORS } from "./operators";

export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map(
  Object.entries({ ...NUMBER_FUNCTIONS, ...LIST_FUNCTIONS, ...FINANCE_FUNCTIONS }),
);

/** What spreadsheets and programming languages call them. */
const ALIASES = new Map(
  Object.entries({ average: "mean", avg: "mean", len: "count", power: "pow", ceiling: "ceil" }),
);

export function operationNamed(name: string): Operation | undefined {
  if (Object.hasOwn(OPERATORS, name)) return OPERATORS[name];
  return FUNCTIONS.get(ALIASES.get(name) ?? name);
}
