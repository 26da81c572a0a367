import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { code } from "../wording";
import type { TeamProblem } from "./team-rule";

/** The problems of every member. `check` gives paths from the member, and these are from the team. */
export function eachMember(
  team: Team,
  check: (member: Member, name: string) => TeamProblem[],
): TeamProblem[] {
  return team.members.flatMap((member, index) =>
    check(member, nameOf(member)).map((problem) => {
      const { path, fix } = problem;
      const placed = { ...problem, path: ["members", index, ...path] };
      if (fix?.kind !== "team") return placed;
      const changes = fix.changes.map(({ path, value }) => ({
        path: ["members", index, ...path],
        value,
      }));
      return { ...placed, fix: { ...fix, changes } };
    }),
  );
}

/** How a message refers to a member. */
export function nameOf({ id, role }: Member): string {
  return code(id || role || "(no id)");
}
