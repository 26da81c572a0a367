import type { Member } from "../../member";
import type { Team } from "../../team";
import { isCatchAll } from "../expressions";
import { ANYTHING } from "./logic";
import type { Plan } from "./plan";
import { step, upNext, type Way, wayAlong, waysToEnd } from "./step";

/** How many turns one search may try, beyond a few for each member. */
const SPARE_TRIES = 150;

/** Each member's ways on, the nearest to an end first. */
export type Ways = ReadonlyMap<Member, readonly Way[]>;

export function waysOf(team: Team): Ways {
  const distances = distancesToEnd(team);
  const distance = ({ handoff }: Way): number =>
    distances.get(handoff?.target ?? "") ?? team.members.length;
  return new Map(
    team.members.map((member) => {
      const { done, escalated } = waysToEnd(team, member);
      const onward = member.handoffs
        .filter(({ target }) => team.members.some(({ id }) => id === target))
        .map((handoff) => wayAlong(team, member, handoff))
        .toSorted((a, b) => distance(a) - distance(b));
      // A member that merely may stop makes a truer story by going on, where that ends too.
      const goesOn = member.doneWhen === "" && onward.every((way) => distance(way) === 0);
      return [
        member,
        goesOn ? [...onward, ...done, ...escalated] : [...done, ...onward, ...escalated],
      ];
    }),
  );
}

function distancesToEnd(team: Team): Map<string, number> {
  const ends = team.members.filter(
    (member) =>
      waysToEnd(team, member).done.length > 0 &&
      !member.handoffs.some(({ condition }) => isCatchAll(condition)),
  );
  const distances = new Map(ends.map(({ id }) => [id, 0]));
  for (const [reached, distance] of distances) {
    for (const { id, handoffs } of team.members) {
      if (distances.has(id) || !handoffs.some(({ target }) => target === reached)) continue;
      distances.set(id, distance + 1);
    }
  }
  return distances;
}

/** Plans on until no member holds work, or until `goal` is next. Null if no way is found. */
export function carryOn(start: Plan, ways: Ways, goal?: Member): Plan | null {
  let tries = SPARE_TRIES + 4 * start.team.members.length;

  function search(plan: Plan, used: readonly Way[]): Plan | null {
    const member = upNext(plan);
    if (member === goal) return plan;
    if (!member) return null;
    const open = plan.workflow
      ? [{ handoff: null, condition: ANYTHING }]
      : (ways.get(member) ?? []);
    for (const way of open) {
      // Taking a handoff a third time is going round in circles.
      if (way.handoff && used.filter((earlier) => earlier === way).length > 1) continue;
      if (tries-- <= 0) return null;
      const next = step(plan, way.condition);
      const found = next && search(next, [...used, way]);
      if (found) return found;
    }
    return null;
  }
  return search(start, []);
}

/** A plan that cannot be brought to an end stands as it is, and its run shows why. */
export function finish(plan: Plan, ways: Ways): Plan {
  return carryOn(plan, ways) ?? plan;
}
