import type { JsonRecord } from "@/lib/formats/json";
import type { Expression } from "../../conditions/condition";
import { valueAt, withValue } from "../../conditions/data-paths";
import { holds } from "../../conditions/evaluate";
import type { Fields } from "../../conditions/fields";
import { judgementsOf, type Leaf, leavesOf, pathsOf } from "../../conditions/inspect";
import { findExample } from "../../conditions/solve";
import type { Facts } from "../explain";
import { allOf, compare } from "./logic";

export interface Constraint {
  expression: Expression;
  /** Its fields and judgements. */
  unknowns: string[];
  /** A preference gives way to a demand. */
  isDemand: boolean;
}

/** Constraints, and values that satisfy them all. A field that must be missing is null. */
export interface World extends Facts {
  constraints: readonly Constraint[];
}

export const EMPTY_WORLD: World = { constraints: [], data: {}, judgements: [] };

export function constraintOf(expression: Expression, isDemand: boolean): Constraint {
  return { expression, unknowns: [...pathsOf(expression), ...judgementsOf(expression)], isDemand };
}

/** The world with one more constraint, or null if it cannot hold with the others. */
export function assume(world: World, added: Constraint, fields: Fields): World | null {
  const grown = { ...world, constraints: [...world.constraints, added] };
  const paths = pathsOf(added.expression);
  const settled = paths.filter((path) => valueAt(world.data, path) !== undefined);
  if (settled.length === paths.length && isSatisfied(world, added)) return grown;

  // A long route ties many constraints together, so the small problems are tried first: the new
  // fields alone, then the fields of the new constraint, and only then all that they touch.
  const touched = grown.constraints.filter(({ unknowns }) =>
    unknowns.some((unknown) => added.unknowns.includes(unknown)),
  );
  const fits = (next: World): boolean => touched.every((other) => isSatisfied(next, other));
  if (settled.length > 0 && settled.length < paths.length) {
    const kept = settled.flatMap((path) => keeping(world, path));
    const extended = solve(grown, [added.expression, ...kept], fields);
    if (extended && fits(extended)) return extended;
  }
  const near = touched.filter(({ unknowns }) =>
    unknowns.every((it) => added.unknowns.includes(it)),
  );
  const local = solve(grown, expressionsOf([added, ...near]), fields);
  if (local && fits(local)) return local;
  const all = entangled(world, added);
  const mayBeMissing = all.some(({ expression }) => leavesOf(expression).some(asksIfMissing));
  // The solver leaves a field out only where it sees a test for that.
  return local || mayBeMissing ? solve(grown, expressionsOf(all), fields) : null;
}

function asksIfMissing(leaf: Leaf): boolean {
  return leaf.type === "compare" && leaf.right.type === "literal" && leaf.right.value === null;
}

function expressionsOf(constraints: readonly Constraint[]): Expression[] {
  return [...new Set(constraints)].map(({ expression }) => expression);
}

function isSatisfied({ data, judgements }: World, { expression }: Constraint): boolean {
  return holds(expression, data, judgements);
}

function keeping({ data }: World, path: string): Expression[] {
  const value = valueAt(data, path) ?? null;
  return value !== null && typeof value === "object" ? [] : [compare(path, "==", value)];
}

function solve(world: World, expressions: Expression[], fields: Fields): World | null {
  const whole = allOf(expressions);
  const example = findExample(whole, fields);
  if (!example) return null;
  // An object comes after the fields in it, so that one that must be missing stays so.
  const paths = pathsOf(whole).toSorted((a, b) => b.length - a.length);
  const decided = judgementsOf(whole);
  return {
    constraints: world.constraints,
    data: paths.reduce<JsonRecord>(
      (data, path) => withValue(data, path, valueAt(example.data, path) ?? null),
      world.data,
    ),
    judgements: [
      ...world.judgements.filter((judgement) => !decided.includes(judgement)),
      ...example.judgements,
    ],
  };
}

/** As `assume`, giving up the preferences that stand in the way. */
export function insist(world: World, added: Constraint, fields: Fields): World | null {
  const preferences = entangled(world, added).filter(({ isDemand }) => !isDemand);
  if (preferences.length === 0) return assume(world, added, fields);
  const constraints = world.constraints.filter((constraint) => !preferences.includes(constraint));
  const bare = assume({ ...world, constraints }, added, fields);
  return bare && preferences.reduce((next, wish) => assume(next, wish, fields) ?? next, bare);
}

function entangled({ constraints }: World, added: Constraint): Constraint[] {
  const unknowns = new Set(added.unknowns);
  const found = new Set([added]);
  for (let size = 0; size < found.size; ) {
    size = found.size;
    for (const constraint of constraints) {
      if (found.has(constraint) || !constraint.unknowns.some((it) => unknowns.has(it))) continue;
      found.add(constraint);
      for (const unknown of constraint.unknowns) unknowns.add(unknown);
    }
  }
  return [...found];
}
