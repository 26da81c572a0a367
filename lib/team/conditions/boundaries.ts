import type { Expression, Literal } from "./condition";
import { ANY_FIELD, type Field, type Fields } from "./fields";
import { leavesOf } from "./inspect";
import { allows, tidy } from "./number-cells";

export interface Boundary {
  path: string;
  /** Numbers rise. Null stands for the field being missing. */
  values: Literal[];
}

/**
 * The values at which a condition changes its mind: just below, at and just above each threshold,
 * each value that it names, and both truths. What the schema forbids is left out.
 */
export function boundariesOf(expression: Expression, fields: Fields): Boundary[] {
  const named = new Map<string, Literal[]>();
  for (const leaf of leavesOf(expression)) {
    if (leaf.type === "in") named.set(leaf.path, [...(named.get(leaf.path) ?? []), ...leaf.values]);
    if (leaf.type === "compare" && leaf.right.type === "literal") {
      named.set(leaf.path, [...(named.get(leaf.path) ?? []), leaf.right.value]);
    }
  }
  return [...named]
    .map(([path, literals]) => ({ path, values: around(literals, fields.get(path) ?? ANY_FIELD) }))
    .filter(({ values }) => values.length > 0);
}

function around(literals: readonly Literal[], field: Field): Literal[] {
  const thresholds = literals.filter((value) => typeof value === "number");
  const numbers = thresholds
    .flatMap((threshold) => neighboursOf(threshold, field))
    .filter((value) => allows(field, value))
    .sort((a, b) => a - b);
  const others = literals.flatMap((value): Literal[] => {
    if (typeof value === "number") return [];
    return typeof value === "boolean" ? [true, false] : [value];
  });
  return [...new Set([...numbers, ...others])].filter(
    (value) => value === null || (field.values?.includes(value) ?? true),
  );
}

function neighboursOf(threshold: number, field: Field): number[] {
  const listed = field.values?.filter((value) => typeof value === "number").sort((a, b) => a - b);
  if (listed) {
    const nearest = [listed.findLast((n) => n < threshold), listed.find((n) => n > threshold)];
    return [threshold, ...nearest.flatMap((value) => value ?? [])];
  }
  if (field.type === "integer")
    return [Math.ceil(threshold) - 1, threshold, Math.floor(threshold) + 1];
  // A step is one of the threshold's own last digit, and finer for a share between 0 and 1.
  const decimals = String(threshold).split(".")[1]?.length ?? 0;
  const isShare = decimals > 0 || (field.maximum !== null && field.maximum.value <= 1);
  const step = isShare ? 10 ** -Math.max(2, decimals) : 1;
  const rounded = (value: number): number => tidy(Number(value.toFixed(Math.max(2, decimals))));
  return [rounded(threshold - step), threshold, rounded(threshold + step)];
}
