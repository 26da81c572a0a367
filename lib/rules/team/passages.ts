import { isParallel } from "@/lib/team/conditions/analyse";
import type { Link } from "@/lib/team/links";
import type { Member } from "@/lib/team/member";
import { findMember, type Team } from "@/lib/team/team";
import { declaredIn } from "./declared-fields";
import { routesOf } from "./graph";
import { type Supply, suppliesAfter } from "./supply";

/** Work on its way from one member to the next. */
export interface Passage {
  team: Team;
  link: Exclude<Link, { kind: "dispatch" }>;
  sender: Member;
  taker: Member;
  /** The links whose work arrives together: where work fans out, a member waits for them all. */
  joined: Link[];
  /** What the others may have put in the data by then, the latest first. */
  supplies: Supply[];
}

/** Every way by which work can come to a member that says what it needs. */
export function passagesOf(team: Team): Passage[] {
  const { links, starts, after } = routesOf(team);
  const reached = after(...starts);
  return team.members.flatMap((taker) => {
    if (declaredIn(taker.inputSchema).size === 0) return [];
    const incoming = links.filter(({ from, to }) => to === taker.id && reached.has(from));
    const later = after(taker.id);
    // What a later member needs proves nothing about what is there now.
    const counts = ({ member, isOutput }: Supply) =>
      member !== taker && (isOutput || starts.includes(member.id) || !later.has(member.id));
    return incoming.flatMap((link) => {
      const sender = findMember(team, link.from);
      if (link.kind === "dispatch" || !sender) return [];
      const joined = isParallel(team) ? incoming : [link];
      const senders = [sender.id, ...joined.map(({ from }) => from)];
      const supplies = suppliesAfter(team, ...senders).filter(counts);
      return [{ team, link, sender, taker, joined, supplies }];
    });
  });
}
