import type { Expression } from "../../conditions/condition";
import { fieldsAt } from "../../conditions/fields";
import { pathsOf } from "../../conditions/inspect";
import { freshBudget } from "../../conditions/search";
import { neverHolds } from "../../conditions/solve";
import type { Member } from "../../member";
import type { Fault, Scenario } from "../../scenario";
import type { Team } from "../../team";
import { COSTS, type Effort, isSpent } from "./effort";
import { type Arrivals, explore } from "./explore";
import { carryOn, type Ways, waysOf } from "./finish";
import { allOf } from "./logic";
import type { Plan, Planner, Strength } from "./plan";
import { polish } from "./polish";
import { type ScenarioWords, scenarioWordsFor } from "./scenario-words";
import { costOfSolving } from "./solver";
import { escalates, isStranded, step } from "./step";

/** What is worked out once about a team, for all of its scenarios. */
export interface Survey extends Planner {
  ways: Ways;
  arrivals: Arrivals;
  words: ScenarioWords;
}

/** A scenario before it has an id. */
export interface Draft {
  kind: Scenario["kind"];
  name: string;
  /** For when another scenario has the name. */
  fullerName?: string;
  plan: Plan;
  faults?: Fault[];
}

/** A whole plan, and the stop in it at which a wish holds. */
export interface Reached {
  plan: Plan;
  stop: number;
}

export function surveyOf(team: Team, effort: Effort): Survey {
  const ways = waysOf(team);
  const planner = { team, solver: { effort, solutions: new Map() } };
  return {
    ...planner,
    ways,
    arrivals: explore(planner, ways),
    words: scenarioWordsFor(team),
  };
}

/**
 * A plan that cannot be brought to an end stands as it is, and its run shows why. One that the
 * effort ran out on is null, as its run would show a fault that the team does not have.
 */
export function complete({ ways, solver: { effort } }: Survey, start: Plan): Plan | null {
  const plan = carryOn(start, ways) ?? start;
  if (isSpent(effort)) return null;
  effort.left -= plan.stops.length * COSTS.script;
  return polish(plan);
}

/**
 * Plans a run in which `wish` holds at a member. A workflow passes over handoffs, and would carry
 * on work that they stop, so it serves only for a member that no handoff reaches.
 */
export function reach(
  survey: Survey,
  member: Member,
  wish: Expression,
  { inWorkflows }: { inWorkflows: boolean },
): Reached | null {
  const all = survey.arrivals.get(member) ?? [];
  const routed = all.filter(({ workflow }) => workflow === null);
  const arrivals = inWorkflows && routed.length === 0 ? all : routed;
  if (isSpent(survey.solver.effort)) return null;
  for (const strength of ["demand", "insist"] as const) {
    for (const arrival of arrivals) {
      const bare = step(arrival, wish, strength);
      const isFirstTry = strength === "demand" && arrival === arrivals[0];
      if (!bare && isFirstTry && isHopeless(survey, member, wish)) return null;
      if (!bare) continue;
      const sent = isStranded(bare) ? sendOn(survey, member, arrival, wish, strength) : null;
      const plan = complete(survey, sent ?? bare);
      return plan && { plan, stop: arrival.stops.length };
    }
  }
  return null;
}

/** A wish that contradicts itself or a schema need not be tried on every way to the member. */
function isHopeless({ team, solver }: Survey, member: Member, wish: Expression): boolean {
  const budget = freshBudget();
  const answer = neverHolds(wish, fieldsAt(team, member, pathsOf(wish)), budget);
  solver.effort.left -= costOfSolving(wish, budget);
  return answer;
}

/** The work is left stranded only if the wish itself leaves it no way on. */
function sendOn(
  { ways }: Survey,
  member: Member,
  arrival: Plan,
  wish: Expression,
  strength: Strength,
): Plan | null {
  for (const { handoff, condition } of ways.get(member) ?? []) {
    const sent = step(arrival, allOf([wish, condition]), strength);
    // An escalation that merely could hold as well would hide the gap.
    if (sent && (handoff || !escalates(sent, member))) return sent;
  }
  return null;
}
