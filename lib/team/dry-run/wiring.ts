import type { Member } from "../member";
import type { Team } from "../team";

/** Who may hand work to whom, whatever the conditions. */
export interface Wiring {
  receivers: ReadonlyMap<Member, readonly Member[]>;
  senders: ReadonlyMap<Member, readonly Member[]>;
  /** How many handoffs the team has. */
  size: number;
}

const wirings = new WeakMap<Team, Wiring>();

export function wiringOf(team: Team): Wiring {
  const known = wirings.get(team);
  if (known) return known;
  // Of two members with one id, a handoff means the first.
  const byId = new Map(team.members.toReversed().map((member) => [member.id, member]));
  const receivers = new Map<Member, Member[]>();
  const senders = new Map(team.members.map((member): [Member, Member[]] => [member, []]));
  for (const member of team.members) {
    const targets = member.handoffs.flatMap(({ target }) => byId.get(target) ?? []);
    receivers.set(member, targets);
    for (const target of targets) senders.get(target)?.push(member);
  }
  const size = team.members.reduce((sum, { handoffs }) => sum + handoffs.length, 0);
  wirings.set(team, { receivers, senders, size });
  return { receivers, senders, size };
}
