import { makeMember } from "@/lib/team/member";
import { memberFrom } from "@/lib/team/member-agent";
import type { PinnedAgent } from "@/lib/team/pinned";
import { makeTeam, type Team } from "@/lib/team/team";
import type { RoleType } from "@/lib/team/vocabulary";
import type { Seat } from "./recommendation";

const ROLE_TYPES: Record<Seat, RoleType> = {
  coordinator: "coordinator",
  specialist: "specialist",
  tester: "validator",
};
const ORDER: readonly Seat[] = ["coordinator", "specialist", "tester"];

/** A first draft: a pipeline from the coordinator through the specialists to the tester. */
export function teamOfPicks(
  name: string,
  task: string,
  picks: readonly (PinnedAgent & { seat: Seat })[],
): Team {
  const line = picks.toSorted((a, b) => ORDER.indexOf(a.seat) - ORDER.indexOf(b.seat));
  const members = line.map(({ agent, slug, version, seat }, index) => {
    const next = line[index + 1];
    const contract = makeMember({
      roleType: index === 0 ? "coordinator" : ROLE_TYPES[seat],
      triggers: index === 0 ? [{ kind: "event", value: "task_received" }] : [],
      handoffs: next ? [{ target: next.slug }] : [],
    });
    return memberFrom(agent, { slug, version }, contract);
  });
  return makeTeam({
    name,
    description: task.replace(/\s+/g, " "),
    mission: task,
    pattern: "pipeline",
    coordinator: members[0]?.id,
    members,
  });
}
