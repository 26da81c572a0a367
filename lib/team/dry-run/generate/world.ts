import type { JsonRecord } from "@/lib/formats/json";
import type { Expression } from "../../conditions/condition";
import { valueAt, withValue } from "../../conditions/data-paths";
import { holds } from "../../conditions/evaluate";
import type { Fields } from "../../conditions/fields";
import { asksIfMissing, judgementsOf, leavesOf, pathsOf } from "../../conditions/inspect";
import { parentsOf } from "../../conditions/variables";
import type { Facts } from "../explain";
import { COSTS, isSpent } from "./effort";
import { allOf, compare, conjunctsOf } from "./logic";
import { type Solver, solutionOf } from "./solver";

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

/** What constraints are solved with. */
export interface Givens {
  /** What the schemas say of each variable. */
  fields: Fields;
  solver: Solver;
}

export const EMPTY_WORLD: World = { constraints: [], data: {}, judgements: [] };

export function constraintOf(expression: Expression, isDemand: boolean): Constraint {
  return { expression, unknowns: pathsOf(expression).concat(judgementsOf(expression)), isDemand };
}

/**
 * The world in which an expression holds too, or null if it cannot with the rest. A demand is taken
 * part by part, since most parts hold already and each ties few fields together.
 */
export function assume(world: World, added: Constraint, givens: Givens): World | null {
  const parts = added.isDemand
    ? conjunctsOf(added.expression).map((part) => constraintOf(part, true))
    : [added];
  const { effort } = givens.solver;
  let next = world;
  for (const part of parts) {
    effort.left -= COSTS.assume + next.constraints.length * COSTS.constraint;
    const found = isSpent(effort) ? null : satisfying(next, part, givens);
    if (!found) return null;
    next = { ...found, constraints: [...next.constraints, part] };
  }
  return next;
}

/**
 * A long route ties many constraints together, so the small problems are tried first: the new
 * fields alone, then the fields of the new constraint, and only then all that they touch.
 */
function satisfying(world: World, added: Constraint, givens: Givens): World | null {
  const paths = pathsOf(added.expression);
  const settled = paths.filter((path) => valueAt(world.data, path) !== undefined);
  if (settled.length === paths.length && isSatisfied(world, added)) return world;

  const fits = (next: World): boolean => {
    const changed = added.unknowns.filter(
      (it) => !paths.includes(it) || valueAt(next.data, it) !== valueAt(world.data, it),
    );
    return [added, ...touching(world, changed)].every((other) => isSatisfied(next, other));
  };
  if (settled.length > 0 && settled.length < paths.length) {
    const kept = settled.flatMap((path) => keeping(world, path));
    const extended = solve(world, [added.expression, ...kept], givens);
    if (extended && fits(extended)) return extended;
  }
  const touched = touching(world, added.unknowns);
  const isNear = ({ unknowns }: Constraint): boolean =>
    unknowns.every((it) => added.unknowns.includes(it));
  const local = solve(world, expressionsOf([added, ...touched.filter(isNear)]), givens);
  if (local && fits(local)) return local;
  // The solver leaves a field out only where it sees a test for that.
  const holders = paths.flatMap((path) => [path, ...parentsOf(path)]);
  const mayBeMissing = ({ expression }: Constraint): boolean =>
    leavesOf(expression).some((leaf) => holders.some((path) => asksIfMissing(leaf, path)));
  if (!local && !touched.some((other) => !isNear(other) && mayBeMissing(other))) return null;
  return solve(world, expressionsOf(entangled(world, added)), givens);
}

function touching({ constraints }: World, wanted: readonly string[]): Constraint[] {
  const isWanted = (unknown: string): boolean => wanted.includes(unknown);
  return constraints.filter(({ unknowns }) => unknowns.some(isWanted));
}

function expressionsOf(constraints: readonly Constraint[]): Expression[] {
  return constraints.map(({ expression }) => expression);
}

function isSatisfied({ data, judgements }: World, { expression }: Constraint): boolean {
  return holds(expression, data, judgements);
}

function keeping({ data }: World, path: string): Expression[] {
  const value = valueAt(data, path) ?? null;
  return value !== null && typeof value === "object" ? [] : [compare(path, "==", value)];
}

function solve(world: World, expressions: Expression[], givens: Givens): World | null {
  const whole = allOf(expressions);
  // An object comes after the fields in it, so that one that must be missing stays so.
  const paths = pathsOf(whole).toSorted((a, b) => b.length - a.length);
  const solution = solutionOf(givens.solver, whole, paths, givens.fields);
  if (!solution) return null;
  const decided = judgementsOf(whole);
  return {
    constraints: world.constraints,
    data: paths.reduce<JsonRecord>(
      (data, path, index) => withValue(data, path, solution.values[index] ?? null),
      world.data,
    ),
    judgements: [
      ...world.judgements.filter((judgement) => !decided.includes(judgement)),
      ...solution.judgements,
    ],
  };
}

/** As `assume`, giving up the preferences that stand in the way. */
export function insist(world: World, added: Constraint, givens: Givens): World | null {
  const preferences = entangled(world, added).filter(({ isDemand }) => !isDemand);
  if (preferences.length === 0) return assume(world, added, givens);
  const constraints = world.constraints.filter((constraint) => !preferences.includes(constraint));
  const bare = assume({ ...world, constraints }, added, givens);
  return bare && preferences.reduce((next, wish) => assume(next, wish, givens) ?? next, bare);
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
