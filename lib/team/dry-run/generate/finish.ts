import type { Member } from "../../member";
import type { Team } from "../../team";
import { isCatchAll } from "../expressions";
import { wiringOf } from "../wiring";
import { ANYTHING } from "./logic";
import type { Plan } from "./plan";
import { escalates, step, upNext, type Way, wayAlong, waysToEnd } from "./step";

/** How many turns one search may try, beyond a few for each member. */
const SPARE_TRIES = 150;
/** The effort that one search may take in all, and on turns that prove impossible. */
const PATIENCE = { total: 50_000, wasted: 8_000 };

/** Each member's ways on, the nearest to an end first. */
export type Ways = ReadonlyMap<Member, readonly Way[]>;

export function waysOf(team: Team): Ways {
  const ids = new Set(team.members.map(({ id }) => id));
  const distances = distancesToEnd(team);
  const distance = ({ handoff }: Way): number =>
    distances.get(handoff?.target ?? "") ?? team.members.length;
  return new Map(
    team.members.map((member) => {
      const { done, escalated } = waysToEnd(team, member);
      const onward = member.handoffs
        .filter(({ target }) => ids.has(target))
        .map((handoff) => wayAlong(team, member, handoff))
        .toSorted((a, b) => distance(a) - distance(b));
      return [member, [...done, ...onward, ...escalated]];
    }),
  );
}

function distancesToEnd(team: Team): Map<string, number> {
  const ends = team.members.filter(
    (member) =>
      waysToEnd(team, member).done.length > 0 &&
      !member.handoffs.some(({ condition }) => isCatchAll(condition)),
  );
  const distances = new Map(ends.map((member) => [member, 0]));
  for (const [reached, distance] of distances) {
    for (const sender of wiringOf(team).senders.get(reached) ?? []) {
      if (!distances.has(sender)) distances.set(sender, distance + 1);
    }
  }
  return new Map([...distances].map(([{ id }, distance]) => [id, distance]));
}

/** Plans on until no member holds work, or until `goal` is next. Null if no way is found. */
export function carryOn(start: Plan, ways: Ways, goal?: Member): Plan | null {
  let tries = SPARE_TRIES + 4 * start.team.members.length;
  let wasted = 0;
  const { effort } = start.solver;
  const floor = Math.max(0, effort.left - PATIENCE.total);

  function search(plan: Plan, used: readonly Way[]): Plan | null {
    const member = upNext(plan);
    if (member === goal) return plan;
    if (!member) return null;
    const escalating: [Plan, Way][] = [];
    for (const way of inOrder(plan, member, ways)) {
      // Taking a handoff a third time is going round in circles.
      if (way.handoff && used.filter((earlier) => earlier === way).length > 1) continue;
      if (tries-- <= 0 || effort.left <= floor || wasted > PATIENCE.wasted) return null;
      const before = effort.left;
      // How another branch goes must not limit what can be tried at the goal.
      const next = step(plan, way.condition, goal ? "prefer" : "demand");
      if (!next) wasted += before - effort.left;
      else if (escalates(next, member)) escalating.push([next, way]);
      else {
        const found = search(next, [...used, way]);
        if (found) return found;
      }
    }
    for (const [next, way] of escalating) {
      const found = search(next, [...used, way]);
      if (found) return found;
    }
    return null;
  }
  return search(start, []);
}

/** Work that ends where it starts, or where a member merely may stop, shows less than it could. */
function inOrder({ workflow, stops }: Plan, member: Member, ways: Ways): Iterable<Way> {
  if (workflow) return [{ handoff: null, condition: ANYTHING }];
  const all = ways.get(member) ?? [];
  if (stops.length > 0 && member.doneWhen !== "") return all;
  const fresh = all.filter(
    ({ handoff }) => handoff && stops.every(({ id }) => id !== handoff.target),
  );
  return new Set([...fresh, ...all]);
}
