import type { Expression } from "../../conditions/condition";
import { holds } from "../../conditions/evaluate";
import { fieldsAt, fieldsOfSchema } from "../../conditions/fields";
import { asksIfMissing, leavesOf, pathsOf } from "../../conditions/inspect";
import type { Member } from "../../member";
import { entryOf, type Team, type Workflow } from "../../team";
import { conditionsOf } from "../decide";
import { doneWhenOf, isCatchAll, NEVER, pathsReadBy } from "../expressions";
import { neededOf, produces, schemaAt } from "../schema-at";
import { wiringOf } from "../wiring";
import { COSTS } from "./effort";
import { compare, withPaths } from "./logic";
import { assume, constraintOf, EMPTY_WORLD, type Givens, insist, type World } from "./world";

/** A field as one source gives it: the input (source 0), or the outputs of the nth stop. */
export interface Variable {
  source: number;
  path: string;
}

/** A run that is being planned. A field that is produced again is a new variable each time. */
export interface Plan extends Givens {
  team: Team;
  trigger: string | null;
  workflow: Workflow | null;
  /** The visits so far. The last is the one being planned. */
  stops: readonly Member[];
  /** The members that hold work, and have yet to do it. */
  line: readonly Member[];
  world: World;
  variables: ReadonlyMap<string, Variable>;
}

/** What all the plans of one generation share. */
export type Planner = Pick<Plan, "team" | "solver">;

export function createPlan(
  { team, solver }: Planner,
  line: readonly Member[],
  from: Partial<Plan> = {},
): Plan {
  const blank = { stops: [], world: EMPTY_WORLD, variables: new Map(), fields: new Map() };
  return { team, solver, trigger: null, workflow: null, line, ...blank, ...from };
}

export function nameOf({ source, path }: Variable): string {
  return `s${source}.${path}`;
}

/** The variable that a field stands for at a stop: that of its latest producer, else the input's. */
export function variableAt(plan: Plan, stop: number, path: string): Variable {
  const index = plan.stops.findLastIndex((_, at) => at <= stop && isSource(plan, at, path));
  return { source: index + 1, path };
}

export function hasProducer(team: Team, path: string): boolean {
  return team.members.some((member) => produces(member, path));
}

/** A member with no output schema may be taken to supply what lets a cycle take its way out. */
function isSource(plan: Plan, at: number, path: string): boolean {
  const { team, stops } = plan;
  const member = stops[at];
  if (!member) return false;
  if (member.outputSchema !== null) return produces(member, path);
  if (member === stops[0]) return false;
  const targets = wiringOf(team).receivers.get(member) ?? [];
  const readers = [member, ...targets].filter(
    (reader) =>
      stops.includes(reader) &&
      stops.indexOf(reader) < at &&
      (reader.handoffs.length > 1 || doneWhenOf(reader) !== NEVER) &&
      pathsReadBy(reader).includes(path),
  );
  if (readers.length === 0 || hasProducer(team, path)) return false;
  return sendsWorkBack(plan, member) || readers.some((reader) => expects(reader, path));
}

/**
 * Rework is decided on, and a spoke reports to its hub. To send work back regardless is no sign that
 * anything has changed, and a value made up for it would hide a loop.
 */
function sendsWorkBack({ team, stops }: Plan, member: Member): boolean {
  const earlier = stops.slice(0, stops.indexOf(member));
  const hub = team.pattern === "hub-and-spoke" ? entryOf(team)?.id : undefined;
  return member.handoffs.some(
    ({ condition, target }) =>
      earlier.some(({ id }) => id === target) &&
      (target === hub || member.handoffs.length > 1 || !isCatchAll(condition)),
  );
}

/** To test whether a field is missing is to expect that somebody will fill it in. */
function expects(reader: Member, path: string): boolean {
  return conditionsOf(reader).some((it) => leavesOf(it).some((leaf) => asksIfMissing(leaf, path)));
}

function atStop(plan: Plan, stop: number, expression: Expression): Expression {
  return withPaths(expression, (path) => nameOf(variableAt(plan, stop, path)));
}

/** Whether an expression holds at a stop, by default the last, with the values chosen so far. */
export function holdsAt(plan: Plan, expression: Expression, stop = plan.stops.length - 1): boolean {
  plan.solver.effort.left -= leavesOf(expression).length * COSTS.evaluate;
  return holds(atStop(plan, stop, expression), plan.world.data, plan.world.judgements);
}

/** Whether the plan has a visit to this member at which the expression holds. */
export function passes(plan: Plan, member: Member, expression: Expression): boolean {
  plan.solver.effort.left -= plan.stops.length * COSTS.scan;
  return plan.stops.some((stop, at) => stop === member && holdsAt(plan, expression, at));
}

/** A preference may be given up later. To insist is to demand at the cost of earlier preferences. */
export type Strength = "prefer" | "demand" | "insist";

export function prefer(plan: Plan, expression: Expression): Plan | null {
  return constrain(plan, expression, "prefer");
}

/** The plan in which `expression` holds at the last stop, if it can. */
export function constrain(before: Plan, expression: Expression, strength: Strength): Plan | null {
  let plan = before;
  const names = new Map<string, string>();
  for (const path of pathsOf(expression)) {
    const variable = variableAt(plan, plan.stops.length - 1, path);
    const name = nameOf(variable);
    names.set(path, name);
    if (!plan.variables.has(name)) plan = declare(plan, name, variable);
  }
  plan.solver.effort.left -= names.size * (COSTS.evaluate + plan.stops.length * COSTS.constraint);
  const constraint = constraintOf(
    withPaths(expression, (path) => names.get(path) ?? path),
    strength !== "prefer",
  );
  const add = strength === "insist" ? insist : assume;
  const world = add(plan.world, constraint, plan);
  return world && { ...plan, world };
}

function declare(plan: Plan, name: string, variable: Variable): Plan {
  const { team, stops } = plan;
  const { path } = variable;
  const reader = stops.at(-1);
  if (!reader) return plan;

  const schema =
    variable.source === 0 ? stops[0]?.inputSchema : stops[variable.source - 1]?.outputSchema;
  const field =
    fieldsOfSchema(schema ?? null).get(path) ?? fieldsAt(team, reader, [path]).get(path);
  const declared = {
    ...plan,
    variables: new Map(plan.variables).set(name, variable),
    fields: field ? new Map(plan.fields).set(name, field) : plan.fields,
  };
  const isEarly = variable.source === 0 && comesLater(plan, path);
  return (isEarly && prefer(declared, compare(path, "==", null))) || declared;
}

/**
 * What a member produces goes in the input only as a last resort, unless it is part of something
 * that the input must hold: a lead may arrive with its score, but not with a finished proposal.
 */
function comesLater({ team, stops }: Plan, path: string): boolean {
  const schema = stops[0]?.inputSchema ?? null;
  const isPartOfInput =
    schemaAt(schema, path) !== null &&
    neededOf(schema).some(([key]) => `${path}.`.startsWith(`${key}.`));
  return !isPartOfInput && hasProducer(team, path);
}
