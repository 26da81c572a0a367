import type { TeamContent } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import type { Change } from "@/lib/release/gate";
import { renameMember } from "@/lib/team/edit-members";
import type { Member } from "@/lib/team/member";
import { findMember, type Team } from "@/lib/team/team";

export interface TeamPair {
  /** With its members under their new ids, so that a renaming changes no route. */
  was: Team | null;
  now: Team;
  renamed: { from: string; to: string }[];
}

/** Null when the new team cannot be read. An old one that cannot counts as none. */
export function teamPair({ before, after }: Change<TeamContent>): TeamPair | null {
  const { team: now, failure } = readTeam(after.content);
  if (failure) return null;
  const old = before && readTeam(before.content);
  if (!old || old.failure) return { was: null, now, renamed: [] };

  let was = old.team;
  const renamed: TeamPair["renamed"] = [];
  for (const [index, member] of old.team.members.entries()) {
    if (findMember(now, member.id)) continue;
    const heir = now.members.find((other) => isSame(member, other) && !findMember(was, other.id));
    if (!heir) continue;
    was = renameMember(was, index, heir.id);
    renamed.push({ from: member.id, to: heir.id });
  }
  return { was, now, renamed };
}

function isSame(a: Member, b: Member): boolean {
  return (["prompt", "description"] as const).some((key) => a[key] !== "" && a[key] === b[key]);
}
