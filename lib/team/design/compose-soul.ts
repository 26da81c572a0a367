import type { Member } from "../member";
import type { Team } from "../team";
import { ROLE_MEANINGS } from "../vocabulary";

export function composeSoul(team: Team, member: Member): string {
  return [
    `## Personality\n\nI am the ${member.role} of ${team.name}.`,
    `## Working Style\n\n${ROLE_MEANINGS[member.roleType]}`,
    `## Principles\n\n- ${member.description}`,
  ].join("\n\n");
}
