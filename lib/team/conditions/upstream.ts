import type { Member } from "../member";
import type { Team } from "../team";

interface Ways {
  /** By a member's id, the members that hand work to it. */
  senders: Map<string, Member[]>;
  upstream: Map<Member, Set<Member>>;
}

const cache = new WeakMap<Team, Ways>();

/** The members that work may have passed through on its way to this one. */
export function upstreamOf(team: Team, member: Member): ReadonlySet<Member> {
  const { senders, upstream } = cache.get(team) ?? waysOf(team);
  const known = upstream.get(member);
  if (known) return known;
  const found = new Set(senders.get(member.id));
  for (const { id } of found) for (const sender of senders.get(id) ?? []) found.add(sender);
  upstream.set(member, found);
  return found;
}

function waysOf(team: Team): Ways {
  const ways: Ways = { senders: new Map(), upstream: new Map() };
  for (const sender of team.members) {
    for (const { target } of sender.handoffs) {
      if (!ways.senders.has(target)) ways.senders.set(target, []);
      ways.senders.get(target)?.push(sender);
    }
  }
  cache.set(team, ways);
  return ways;
}
