import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { briefOf, teamBriefOf } from "../brief";
import { hasContract, keptBrief } from "../kept-brief";

/** On a gateway only the manager may spawn, and a package has no place for limits on tools. */
const OPTIONS = { relay: true, tools: true };

export function generatedBrief(team: Team, member: Member): string {
  return briefOf(team, member, OPTIONS);
}

/** Someone else's file gets a brief only once there is something that it must say. */
export function memberBrief(team: Team, member: Member, expectsOne: boolean): string {
  const isLimited = member.tools.allow !== null || member.tools.deny.length > 0;
  if (hasContract(team, member)) return generatedBrief(team, member);
  const kept = keptBrief(member, "openclaw");
  return kept ?? (expectsOne || isLimited ? generatedBrief(team, member) : "");
}

export function packageBrief(team: Team, expectsOne: boolean): string {
  if (team.workflows.length > 0) return teamBriefOf(team);
  return keptBrief(team, "openclaw") ?? (expectsOne ? teamBriefOf(team) : "");
}
