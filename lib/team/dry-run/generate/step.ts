import { isParallel, isRouter } from "../../conditions/analyse";
import type { Expression } from "../../conditions/condition";
import type { Handoff, Member } from "../../member";
import { findMember, type Team } from "../../team";
import { conditionsOf } from "../decide";
import { doneWhenOf, expressionOf, isOtherwise, NEVER } from "../expressions";
import { nextInLine } from "../next-in-line";
import { wiringOf } from "../wiring";
import { COSTS, isSpent } from "./effort";
import { ANYTHING, allOf, not } from "./logic";
import { constrain, holdsAt, type Plan, prefer, type Strength } from "./plan";

/** One way in which a member's turn can go: along a handoff, or to the end. */
export interface Way {
  handoff: Handoff | null;
  condition: Expression;
}

export function upNext({ team, workflow, line, stops, solver }: Plan): Member | undefined {
  if (workflow || line.length < 2) return line[0];
  solver.effort.left -= (team.members.length + wiringOf(team).size) * COSTS.join;
  const route = stops.map(({ id }) => id);
  return nextInLine(team, line, route);
}

/** What must hold for a member to take this handoff. */
export function wayAlong(team: Team, member: Member, handoff: Handoff): Way {
  const negations = negationsOf(member);
  if (isOtherwise(handoff.condition)) return { handoff, condition: allOf(negations) };
  const earlier = isParallel(team) ? [] : negations.slice(0, member.handoffs.indexOf(handoff));
  return { handoff, condition: allOf([expressionOf(handoff.condition), ...earlier]) };
}

const negated = new WeakMap<Member, Expression[]>();

/** For each of a member's handoffs, that it does not hold. */
export function negationsOf(member: Member): Expression[] {
  const negations = negated.get(member) ?? conditionsOf(member).map(not);
  negated.set(member, negations);
  return negations;
}

/** The ways in which the work can end with a member: done, or else left with a person. */
export function waysToEnd(team: Team, member: Member): { done: Way[]; escalated: Way[] } {
  const none = negationsOf(member);
  const ending = (reason: Expression): Way => ({
    handoff: null,
    condition: allOf([reason, ...none]),
  });
  if (member.handoffs.some(({ condition }) => isOtherwise(condition))) {
    return { done: [], escalated: [] };
  }
  const done = isRouter(team, member) ? doneWhenOf(member) : ANYTHING;
  return {
    done: done === NEVER ? [] : [ending(done)],
    escalated: member.escalations.map(({ condition }) => ending(expressionOf(condition))),
  };
}

/** Plans the next member's turn so that `wish` holds there, and as little else as can be. */
export function step(before: Plan, wish: Expression, strength: Strength = "demand"): Plan | null {
  const { effort } = before.solver;
  const member = isSpent(effort) ? undefined : upNext(before);
  if (!member) return null;
  const { length } = member.handoffs;
  effort.left -= COSTS.turn + before.stops.length * COSTS.stop + length * COSTS.rule;
  const line = before.line.toSpliced(before.line.indexOf(member), 1);
  const wished = constrain({ ...before, line, stops: [...before.stops, member] }, wish, strength);
  if (!wished) return null;

  const rules = before.workflow ? member.escalations : [...member.handoffs, ...member.escalations];
  const plan = rules.reduce((next, { condition }) => {
    const expression = expressionOf(condition);
    if (expression.type === "constant" || isSettledBy(wish, expression)) return next;
    return prefer(next, not(expression)) ?? prefer(next, expression) ?? next;
  }, wished);
  if (plan.workflow) return plan;

  const taken = takenAt(plan, member);
  if (taken.length === 0) return prefer(plan, doneWhenOf(member)) ?? plan;
  const receivers = taken.flatMap(({ target }) => findMember(plan.team, target) ?? []);
  return { ...plan, line: [...new Set([...line, ...receivers])] };
}

function isSettledBy(wish: Expression, condition: Expression): boolean {
  if (wish.type === "and") return wish.operands.some((part) => isSettledBy(part, condition));
  return wish === condition || (wish.type === "not" && wish.operand === condition);
}

function takenAt(plan: Plan, { handoffs }: Member): Handoff[] {
  const held = handoffs.filter(({ condition }) => holdsAt(plan, expressionOf(condition)));
  const taken = held.length > 0 ? held : handoffs.filter(({ condition }) => isOtherwise(condition));
  return isParallel(plan.team) ? taken : taken.slice(0, 1);
}

/** Whether the last stop is a router that sends the work nowhere. */
export function isStranded(plan: Plan): boolean {
  const member = plan.stops.at(-1);
  if (!member || plan.workflow || !isRouter(plan.team, member)) return false;
  const isTaken = takenAt(plan, member).length > 0;
  return !isTaken && !holdsAt(plan, doneWhenOf(member)) && !escalates(plan, member);
}

/** Whether an escalation fires at the last stop, which is this member's. */
export function escalates(plan: Plan, { escalations }: Member): boolean {
  return escalations.some(({ condition }) => holdsAt(plan, expressionOf(condition)));
}
