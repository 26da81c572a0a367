import { isParallel, isRouter } from "@/lib/team/conditions/analyse";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import { type HandoffLink, handoffLinksOf } from "@/lib/team/links";
import type { Handoff, Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { graphOf } from "./graph";

export interface Loop {
  /** In the order in which work meets them. */
  members: string[];
  links: HandoffLink[];
  /** Whether it goes round whatever the data, or only until no handoff takes the work. */
  isCertain: boolean;
}

/** The circles of handoffs in which work has no way to end. */
export function endlessLoopsOf(team: Team): Loop[] {
  const byId = new Map(team.members.map((member) => [member.id, member]));
  const all = handoffLinksOf(team);
  const links = all.filter(({ from, handoff }) => canBeTaken(team, byId.get(from), handoff));
  const ends = [
    ...team.members.filter((member) => canEnd(team, member)).map(({ id }) => id),
    // An unknown target has a finding of its own, and may have been meant as the way out.
    ...links.map(({ to }) => to).filter((id) => !byId.has(id)),
  ];
  const free = graphOf(links).before(...ends);
  // Where work fans out, a way out for one copy does not stop the copy that goes round.
  const binding = links.filter(
    ({ from, handoff }) => !free.has(from) || (isParallel(team) && isAlways(handoff)),
  );

  const graph = graphOf(binding);
  const loops: Loop[] = [];
  const seen = new Set<string>();
  for (const id of new Set(binding.map(({ from }) => from))) {
    if (seen.has(id)) continue;
    const before = graph.before(id);
    const members = [...graph.after(id)].filter((other) => before.has(other));
    for (const member of members) seen.add(member);
    const own = binding.filter(({ from, to }) => members.includes(from) && members.includes(to));
    const isCertain = members.every((member) => byId.get(member)?.handoffs.some(catchesAll));
    if (own.length > 0) loops.push({ members, links: own, isCertain });
  }
  return loops;
}

function canBeTaken(team: Team, member: Member | undefined, handoff: Handoff): boolean {
  const earlier = member?.handoffs.slice(0, member.handoffs.indexOf(handoff)) ?? [];
  return isParallel(team) || !earlier.some(isAlways);
}

function canEnd(team: Team, member: Member): boolean {
  const { handoffs, doneWhen, escalations } = member;
  if (handoffs.length === 0) return true;
  if (handoffs.some(catchesAll)) return false;
  return !isRouter(team, member) || doneWhen.trim() !== "" || escalations.length > 0;
}

function isAlways({ condition }: Handoff): boolean {
  const parsed = parseCondition(condition);
  return (
    parsed.kind === "expression" && parsed.expression.type === "constant" && parsed.expression.value
  );
}

function catchesAll(handoff: Handoff): boolean {
  return isAlways(handoff) || parseCondition(handoff.condition).kind === "otherwise";
}
