import { isRecord, type Json } from "@/lib/formats/json";
import type { Expression } from "./condition";
import { compare, compareFields, contains } from "./evaluate";
import type { Fields } from "./fields";
import { all, atom, type Formula, maskWhere, negate, some } from "./formula";
import { asksIfMissing, type Leaf, leavesOf } from "./inspect";
import { keyOf, parentsOf, type Variable, variablesOf } from "./variables";

/** Every input that some conditions can tell apart. */
export interface Space {
  variables: ReadonlyMap<string, Variable>;
  /** What is true of any input: a field is missing when the object that holds it is. */
  givens: Formula;
  isExact: boolean;
}

export function spaceOf(
  expressions: readonly Expression[],
  fields: Fields,
  { allowMissing = false } = {},
): Space {
  const leaves = leavesOf({ type: "and", operands: [...expressions] });
  const variables = variablesOf(leaves, fields, allowMissing);
  const givens: Formula[] = [];
  for (const child of variables.values()) {
    if (child.kind !== "field") continue;
    const parents = parentsOf(child.name)
      .map((path) => variables.get(path))
      .filter((parent) => parent !== undefined);
    if (parents.length === 0) continue;
    const holders = parents.map((parent) => where(parent, isRecord));
    const isMissing = where(child, (value) => value === null);
    // A list or a text has a length and items without being an object.
    if (/\.(?:length|\d+)(?:\.|$)/.test(child.name)) continue;
    givens.push(some([all(holders), isMissing]));
    if (allowMissing || leaves.some((leaf) => asksIfMissing(leaf, child.name))) continue;
    givens.push(some([negate(all(holders)), negate(isMissing)]));
  }
  const isExact = [...variables.values()].every((variable) => variable.isExact);
  return { variables, givens: all(givens), isExact };
}

/** The expression must be one of those that the space was made from. */
export function compile(expression: Expression, space: Space): Formula {
  switch (expression.type) {
    case "constant":
      return expression.value;
    case "not":
      return negate(compile(expression.operand, space));
    case "and":
      return all(expression.operands.map((operand) => compile(operand, space)));
    case "or":
      return some(expression.operands.map((operand) => compile(operand, space)));
    default:
      return compileLeaf(expression, space);
  }
}

function compileLeaf(leaf: Leaf, space: Space): Formula {
  const variable = variableAt(space, keyOf(leaf));
  if (leaf.type === "judgement") return where(variable, (value) => value === true);
  if (leaf.type === "contains") return where(variable, (value) => contains(value, leaf.value));
  if (leaf.type === "in") return where(variable, (value) => leaf.values.some((v) => v === value));
  const { operator, right } = leaf;
  if (right.type === "literal") {
    return where(variable, (value) => compare(value, operator, right.value));
  }
  const other = variableAt(space, right.path);
  return some(
    variable.cells.map(({ value }, index) =>
      all([
        atom(variable, 1n << BigInt(index)),
        where(other, (second) => compareFields(value, operator, second)),
      ]),
    ),
  );
}

function variableAt({ variables }: Space, key: string): Variable {
  const variable = variables.get(key);
  if (!variable) throw new Error(`This space was not made for ${key}.`);
  return variable;
}

function where(variable: Variable, passes: (value: Json) => boolean): Formula {
  return atom(
    variable,
    maskWhere(variable, (cell) => passes(cell.value)),
  );
}
