import type { JsonRecord } from "@/lib/formats/json";
import type { Expression } from "../../conditions/condition";
import { valueAt, withValue } from "../../conditions/data-paths";
import { holds } from "../../conditions/evaluate";
import type { Fields } from "../../conditions/fields";
import { judgementsOf, pathsOf } from "../../conditions/inspect";
import { findExample } from "../../conditions/solve";
import type { Facts } from "../explain";
import { allOf } from "./logic";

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
  const constraints = [...world.constraints, added];
  const isSettled = pathsOf(added.expression).every(
    (path) => valueAt(world.data, path) !== undefined,
  );
  if (isSettled && holds(added.expression, world.data, world.judgements)) {
    return { ...world, constraints };
  }

  // Only the constraints that share an unknown with it need solving again.
  const whole = allOf(entangled(world, added).map(({ expression }) => expression));
  const example = findExample(whole, fields);
  if (!example) return null;
  // An object comes after the fields in it, so that one that must be missing stays so.
  const paths = pathsOf(whole).toSorted((a, b) => b.length - a.length);
  const decided = judgementsOf(whole);
  return {
    constraints,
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
