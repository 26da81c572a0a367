import type { Handoff, Member } from "../../member";
import { findMember, type Team, type Workflow } from "../../team";
import { expressionOf } from "../expressions";
import { standingWorkflow, startersOf } from "../start";
import { wiringOf } from "../wiring";
import { isSpent } from "./effort";
import { carryOn, type Ways } from "./finish";
import { ANYTHING } from "./logic";
import { constrain, createPlan, type Plan, type Planner, type Strength } from "./plan";
import { step, upNext, wayAlong } from "./step";

/** How many arrivals the whole team shares, and the fewest and most that one handoff gets. */
const ARRIVALS = { total: 300, fewest: 2, most: 8 };

/** For each member, plans in which it is next, the shortest first. */
export type Arrivals = ReadonlyMap<Member, readonly Plan[]>;

/** The plan that a trigger opens. Null when a workflow answers it, or its condition cannot hold. */
export function planFrom(planner: Planner, trigger: string | null): Plan | null {
  const { team } = planner;
  const starters = startersOf(team, trigger);
  const [first] = starters;
  if (!first || standingWorkflow(team, trigger)) return null;
  const plan = createPlan(planner, starters, { trigger });
  if (!first.triggers.some(({ kind, value }) => kind === "condition" && value === trigger)) {
    return plan;
  }
  // A trigger sees the input alone, before any member has produced anything.
  const receiver = { ...first, outputSchema: {} };
  const met = constrain({ ...plan, stops: [receiver] }, expressionOf(trigger ?? ""), "insist");
  return met && { ...met, stops: [] };
}

export function planOf(planner: Planner, workflow: Workflow): Plan {
  const members = workflow.steps.flatMap((it) => findMember(planner.team, it.member) ?? []);
  return createPlan(planner, members, { workflow });
}

export function triggersOf({ members }: Team): string[] {
  const values = members.flatMap(({ triggers }) => triggers.map(({ value }) => value));
  return [...new Set(values)].filter((value) => value !== "");
}

/** Finds several ways to each member, since the way there limits what can happen on arrival. */
export function explore(planner: Planner, ways: Ways): Arrivals {
  const { team } = planner;
  const { effort } = planner.solver;
  const arrivals = new Map<Member, Plan[]>(team.members.map((member) => [member, []]));
  const share = Math.floor(ARRIVALS.total / wiringOf(team).size);
  const quota = Math.min(ARRIVALS.most, Math.max(ARRIVALS.fewest, share));
  const uses = new Map<Handoff, number>();

  function cross(plan: Plan, member: Member, handoff: Handoff, strength: Strength): Plan[] {
    const used = uses.get(handoff) ?? 0;
    if (isSpent(effort) || used >= (strength === "insist" ? 1 : quota)) return [];
    const target = findMember(team, handoff.target);
    if (!target) return [];
    const sent = step(plan, wayAlong(team, member, handoff).condition, strength);
    const arrived = sent && carryOn(sent, ways, target);
    if (arrived) uses.set(handoff, used + 1);
    return arrived ? [arrived] : [];
  }

  function spread(queue: Plan[]): void {
    for (const plan of queue) {
      const member = upNext(plan);
      if (!member) continue;
      arrivals.get(member)?.push(plan);
      for (const handoff of member.handoffs) queue.push(...cross(plan, member, handoff, "demand"));
    }
  }

  for (const trigger of [null, ...triggersOf(team)]) {
    const plan = planFrom(planner, trigger);
    if (!plan) continue;
    const unreached = plan.line.filter((member) => arrivals.get(member)?.length === 0);
    spread(unreached.flatMap((member) => carryOn(plan, ways, member) ?? []));
  }
  // What is left can be reached only against a preference, such as that nothing escalates.
  for (let size = -1; size < uses.size && !isSpent(effort); ) {
    size = uses.size;
    for (const [member, plans] of arrivals) {
      for (const handoff of member.handoffs) {
        spread(plans.flatMap((plan) => cross(plan, member, handoff, "insist")));
      }
    }
  }
  for (const workflow of team.workflows) {
    let plan: Plan | null = planOf(planner, workflow);
    for (; plan?.line[0]; plan = step(plan, ANYTHING)) arrivals.get(plan.line[0])?.push(plan);
  }
  return arrivals;
}
