import { type Compiled, nameKey, type Problem } from "./compile-formula";
import { evaluate, type Scope } from "./evaluate";
import { FormulaError, type Scalar, tidy, type Value } from "./value";

export interface Run {
  /** One for each output, and null where it, or one that it uses, failed. */
  values: (Value | null)[];
  /** The first failure. */
  problem: Problem | null;
}

/** `inputs` are in the order of the formula's. */
export function runFormula({ formula, expressions }: Compiled, inputs: readonly Value[]): Run {
  const scope: Scope = { values: new Map(), steps: 0 };
  for (const [index, value] of inputs.entries()) {
    scope.values.set(nameKey(formula.inputs[index]?.name ?? ""), value);
  }
  let problem: Problem | null = null;
  const values = formula.outputs.map(({ name }, index) => {
    const expression = expressions[index];
    if (!expression) return null;
    try {
      const value = evaluate(expression, scope);
      scope.values.set(nameKey(name), value);
      return Array.isArray(value) ? value.map(tidied) : tidied(value);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      const { message, span } = error;
      problem ??= { part: "outputs", index, field: "expression", message, span };
      return null;
    }
  });
  return { values, problem };
}

function tidied(value: Scalar): Scalar {
  return typeof value === "number" ? tidy(value) : value;
}
