import { boundariesOf } from "../../conditions/boundaries";
import type { Expression, Literal, Operator } from "../../conditions/condition";
import type { Fields } from "../../conditions/fields";
import type { Leaf } from "../../conditions/inspect";
import { allOf, compare, decisiveTests, not } from "./logic";

/** One side of one test, where that test alone decides its condition. */
export interface Probe {
  test: Leaf;
  /** The best first: the value next to a threshold, and then any on that side of it. */
  wishes: Expression[];
  isThreshold: boolean;
}

const SIDES: readonly Operator[] = ["<", "==", ">"];

export function probesOf(condition: Expression, fields: Fields): Probe[] {
  return decisiveTests(condition).flatMap(({ test, given }) => {
    const thresholds = thresholdSides(test, fields);
    return (thresholds ?? otherSides(test, fields)).map((wishes) => ({
      test,
      wishes: wishes.map((wish) => allOf([wish, ...given])),
      isThreshold: thresholds !== null,
    }));
  });
}

function thresholdSides(test: Leaf, fields: Fields): Expression[][] | null {
  if (test.type !== "compare") return null;
  const { path, right } = test;
  if (right.type === "field") return SIDES.map((operator) => [{ ...test, operator }]);
  const threshold = right.value;
  if (typeof threshold !== "number") return null;
  const near = valuesNear(test, fields).filter((value) => typeof value === "number");
  const side = (operator: Operator, value: number | undefined): Expression[] => [
    ...(value === undefined ? [] : [compare(path, "==", value)]),
    compare(path, operator, threshold),
  ];
  const sorted = near.toSorted((a, b) => a - b);
  const below = sorted.findLast((value) => value < threshold);
  const above = sorted.find((value) => value > threshold);
  return [side("<", below), side("==", undefined), side(">", above)];
}

function otherSides(test: Leaf, fields: Fields): Expression[][] {
  const listed = test.type === "in" ? valuesNear(test, fields) : [];
  const each = test.type === "in" ? listed.map((value) => [compare(test.path, "==", value)]) : [];
  // A missing field fails both `==` and `!=`, so a value that differs tells more.
  const differs: Expression[] =
    test.type === "compare" && test.operator === "!=" ? [{ ...test, operator: "==" }] : [];
  return [...each, [test], [...differs, not(test)]];
}

function valuesNear(test: Leaf, fields: Fields): Literal[] {
  return boundariesOf(test, fields).flatMap(({ values }) => values);
}
