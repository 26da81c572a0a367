import type { JsonRecord } from "@/lib/formats/json";
import type { Cell } from "./cells";
import type { Expression } from "./condition";
import { withValue } from "./data-paths";
import type { Fields } from "./fields";
import { all, type Box, cellsIn } from "./formula";
import { type Budget, freshBudget, search } from "./search";
import { compile, type Space, spaceOf } from "./space";

export interface Example {
  data: JsonRecord;
  /** The plain words that hold. */
  judgements: string[];
}

/**
 * Data for which the expression holds, with a value that its schema allows in every field that it
 * reads. A field is left out only if the expression tests it for null.
 */
export function findExample(
  expression: Expression,
  fields: Fields,
  budget: Budget = freshBudget(),
): Example | null {
  const space = spaceOf([expression], fields);
  const box = search(all([compile(expression, space), space.givens]), budget);
  return box && exampleIn(box, space);
}

/** True only when that is proven, for missing fields too. */
export function neverHolds(
  expression: Expression,
  fields: Fields,
  budget: Budget = freshBudget(),
): boolean {
  const space = spaceOf([expression], fields, { allowMissing: true });
  const box = search(all([compile(expression, space), space.givens]), budget);
  return !box && budget.steps > 0 && space.isExact;
}

export function exampleIn(box: Box, space: Space): Example {
  let data: JsonRecord = {};
  const judgements: string[] = [];
  // An object is put in place before the fields in it.
  const variables = [...space.variables.values()];
  for (const variable of variables.sort((a, b) => depthOf(a.name) - depthOf(b.name))) {
    const value = plainest(cellsIn(variable, box.get(variable) ?? variable.fullMask))?.value;
    if (value === undefined || value === null) continue;
    if (variable.kind === "field") data = withValue(data, variable.name, value);
    else if (value) judgements.push(variable.name);
  }
  return { data, judgements };
}

function depthOf(path: string): number {
  return path.split(".").length;
}

/** Amounts and scores are seldom negative, so such a value is the last resort. */
function plainest(cells: readonly Cell[]): Cell | undefined {
  const present = cells.filter(({ value }) => value !== null);
  return present.find(({ value }) => typeof value !== "number" || value >= 0) ?? present.at(-1);
}
