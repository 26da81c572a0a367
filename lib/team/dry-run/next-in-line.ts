import type { Member } from "../member";
import { findMember, type Team } from "../team";

/**
 * Which of the members that hold work goes first. One that another branch may still reach waits for
 * it, so that branches of any length join once.
 */
export function nextInLine(
  team: Team,
  line: readonly Member[],
  route: readonly string[],
): Member | undefined {
  if (line.length < 2) return line[0];
  const worked = new Set(route);
  const reach = new Map(line.map((member) => [member, reachOf(team, member, worked)]));
  const leadsTo = (from: Member, to: Member): boolean => reach.get(from)?.has(to) ?? false;
  const ready = line.filter((member) =>
    line.every((other) => !leadsTo(other, member) || leadsTo(member, other)),
  );
  // Where members reach each other, one that has worked before is the one that collects.
  return ready.find(({ id }) => !worked.has(id)) ?? ready[0] ?? line[0];
}

/** The members that work can get to from here, without passing through one that has worked. */
function reachOf(team: Team, start: Member, worked: ReadonlySet<string>): Set<Member> {
  const reached = new Set([start]);
  for (const member of reached) {
    if (worked.has(member.id)) continue;
    for (const { target } of member.handoffs) {
      const next = findMember(team, target);
      if (next) reached.add(next);
    }
  }
  return reached;
}
