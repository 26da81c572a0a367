import { code } from "@/lib/team/dry-run/explain";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import type { TeamProblem } from "./team-rule";

/** The problems of every member. `check` gives paths from the member, and these are from the team. */
export function eachMember(
  team: Team,
  check: (member: Member, name: string) => TeamProblem[],
): TeamProblem[] {
  const problems: TeamProblem[] = [];
  team.members.forEach((member, index) => {
    for (const problem of check(member, nameOf(member))) problems.push(placed(problem, index));
  });
  return problems;
}

function placed(problem: TeamProblem, index: number): TeamProblem {
  const { path, fix } = problem;
  const moved = { ...problem, path: ["members", index, ...path] };
  if (fix?.kind !== "team") return moved;
  const changes = fix.changes.map(({ path, value }) => ({
    path: ["members", index, ...path],
    value,
  }));
  return { ...moved, fix: { ...fix, changes } };
}

/** How a message refers to a member. */
export function nameOf({ id, role }: Member): string {
  return code(id || role || "(no id)");
}
