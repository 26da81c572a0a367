import type { Member } from "../member";
import type { Team } from "../team";
import { wiringOf } from "./wiring";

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
  const { receivers, senders } = wiringOf(team);
  const worked = new Set(route);
  const isFresh = ({ id }: Member): boolean => !worked.has(id);
  // Work does not pass through a member that has worked.
  const isReady = (member: Member): boolean => {
    const before = spread(team, member, (to) => senders.get(to)?.filter(isFresh));
    const rivals = line.filter((other) => other !== member && before.has(other));
    if (rivals.length === 0) return true;
    const after = spread(team, member, (from) => (isFresh(from) ? receivers.get(from) : []));
    return rivals.every((rival) => after.has(rival));
  };
  // Where members reach each other, one that has worked before is the one that collects.
  return line.filter(isFresh).find(isReady) ?? line.find(isReady) ?? line[0];
}

function spread(
  { members }: Team,
  start: Member,
  neighbours: (member: Member) => readonly Member[] | undefined,
): Set<Member> {
  const reached = new Set([start]);
  for (const member of reached) {
    if (reached.size === members.length) break;
    for (const next of neighbours(member) ?? []) reached.add(next);
  }
  return reached;
}
