import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import type { TeamFormatId } from "../format-id";
import { textOf } from "../json";

/*
 * A brief is generated from a contract and is not parsed back into one. So a bundle that is
 * imported has briefs and no contracts, and generating them again would erase its handoffs. Such a
 * brief is kept among the format's own keys, until its member is given a contract again.
 */
export const BRIEF_KEY = "brief";

/** `found` is the brief in the file, and `generated` the one that what was read would get. */
export function keepingBrief<Part extends Team | Member>(
  part: Part,
  format: TeamFormatId,
  found: string,
  generated: () => string,
): Part {
  if (found === "" || found === generated()) return part;
  const keys = { ...part.hosts[format], [BRIEF_KEY]: found };
  return { ...part, hosts: { ...part.hosts, [format]: keys } };
}

export function keptBrief({ hosts }: Team | Member, format: TeamFormatId): string | null {
  return textOf(hosts[format]?.[BRIEF_KEY]);
}

/** Whether there is more to brief it on than who is in the team. */
export function hasContract(team: Team, member: Member): boolean {
  const { handoffs, escalations, successCriteria, failureModes } = member;
  return (
    [handoffs, escalations, successCriteria, failureModes].some((list) => list.length > 0) ||
    member.inputSchema !== null ||
    member.outputSchema !== null ||
    member.doneWhen !== "" ||
    (member.id === team.coordinator && team.workflows.length > 0)
  );
}
