import type { Json } from "@/lib/formats/json";
import type { Expression } from "../../conditions/condition";
import { valueAt } from "../../conditions/data-paths";
import type { Field, Fields } from "../../conditions/fields";
import { leavesOf, pathsOf } from "../../conditions/inspect";
import { type Budget, freshBudget } from "../../conditions/search";
import { findExample } from "../../conditions/solve";
import { COSTS, type Effort } from "./effort";

interface Solution {
  /** One for each path asked about. Null is a missing field. */
  values: Json[];
  judgements: string[];
}

/** Most problems come up again in other plans, at other stops, so their answers are kept. */
export interface Solver {
  effort: Effort;
  solutions: Map<string, Solution | null>;
}

/** `paths` are those that the expression reads, each of which starts with its source. */
export function solutionOf(
  { effort, solutions }: Solver,
  expression: Expression,
  paths: readonly string[],
  fields: Fields,
): Solution | null {
  const key = problemKey(expression, paths, fields);
  effort.left -= leavesOf(expression).length * COSTS.lookup;
  const known = solutions.get(key);
  if (known !== undefined) return known;

  const budget = freshBudget();
  const example = findExample(expression, fields, budget);
  effort.left -= costOfSolving(expression, budget);
  const solution = example && {
    values: paths.map((path) => valueAt(example.data, path) ?? null),
    judgements: example.judgements,
  };
  solutions.set(key, solution);
  return solution;
}

/** What a search took, by what it has left of a fresh budget. */
export function costOfSolving(expression: Expression, { steps }: Budget): number {
  const tests = leavesOf(expression);
  const links = tests.filter((test) => test.type === "compare" && test.right.type === "field");
  const size = tests.length + pathsOf(expression).length;
  return (
    size * COSTS.test + links.length * COSTS.link + (freshBudget().steps - steps) * COSTS.search
  );
}

/** The same for two problems that differ only in what their sources are called. */
function problemKey(expression: Expression, paths: readonly string[], fields: Fields): string {
  const sources: string[] = [];
  let key = shapeOf(expression, paths);
  for (const path of paths) {
    const dot = path.indexOf(".");
    const source = path.slice(0, dot);
    if (!sources.includes(source)) sources.push(source);
    key += `\n${sources.indexOf(source)}${path.slice(dot)} ${fieldKey(fields.get(path))}`;
  }
  return key;
}

function shapeOf(expression: Expression, paths: readonly string[]): string {
  switch (expression.type) {
    case "constant":
      return String(expression.value);
    case "judgement":
      return JSON.stringify(expression.text);
    case "not":
      return `!${shapeOf(expression.operand, paths)}`;
    case "and":
    case "or":
      return `${expression.type}(${expression.operands.map((it) => shapeOf(it, paths)).join()})`;
    case "in":
      return `${paths.indexOf(expression.path)} in ${JSON.stringify(expression.values)}`;
    case "contains":
      return `${paths.indexOf(expression.path)} has ${JSON.stringify(expression.value)}`;
    case "compare": {
      const { path, operator, right } = expression;
      const other =
        right.type === "field" ? `$${paths.indexOf(right.path)}` : JSON.stringify(right.value);
      return `${paths.indexOf(path)}${operator}${other}`;
    }
  }
}

const fieldKeys = new WeakMap<Field, string>();

function fieldKey(field: Field | undefined): string {
  if (!field) return "";
  const known = fieldKeys.get(field);
  if (known) return known;
  const key = JSON.stringify(field);
  fieldKeys.set(field, key);
  return key;
}
