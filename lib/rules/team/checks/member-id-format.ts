import type { AnyFormatId } from "@/lib/formats/format-id";
import type { Fix } from "@/lib/rules/finding";
import { code } from "@/lib/rules/wording";
import type { Member } from "@/lib/team/member";
import { referencesIn } from "@/lib/team/references";
import type { Team } from "@/lib/team/team";
import { firstFree, slugify } from "@/lib/text/slugify";
import type { TeamProblem, TeamRule } from "../team-rule";

const SLUG = /^[a-z\d]+(?:-[a-z\d]+)*$/;
const PYTHON_NAME = /^[a-z_]\w*$/i;
const NO_FILE_NAME = /[/\\\p{Cc}]|^\.+$/u;

export const memberIdFormat: TeamRule = {
  id: "member-id-format",
  severity: "warning",
  title: "A member's id is a slug",
  why: "The id becomes a folder and an agent's name on the host. It is an error when it is blank or no file name, and under `openclaw`. A crew may use Python's names.",
  fixable: true,
  check({ team, profiles }) {
    return team.members.flatMap((member, index): TeamProblem[] => {
      const { id } = member;
      if (isAccepted(id, profiles)) return [];
      const isBroken = id.trim() === "" || NO_FILE_NAME.test(id) || profiles.includes("openclaw");
      return [
        {
          path: ["members", index, "id"],
          severity: isBroken ? "error" : "warning",
          message: id ? `The id ${code(id)} is not a slug.` : `Member ${index + 1} has no id.`,
          remedy: "Use small letters, digits and hyphens, as in `lead-router`.",
          fix: rename(team, member, index),
        },
      ];
    });
  },
};

function isAccepted(id: string, profiles: readonly AnyFormatId[]): boolean {
  return SLUG.test(id) || (PYTHON_NAME.test(id) && profiles.every((format) => format === "crewai"));
}

function rename(team: Team, member: Member, index: number): Fix | null {
  const slug = slugify(member.id) || slugify(member.role);
  if (slug === "") return null;
  const id = firstFree(slug, (taken) => team.members.some((other) => other.id === taken));
  const uses = referencesIn(team).filter(({ name }) => name !== "" && name === member.id);
  const changes = [
    { path: ["members", index, "id"], value: id },
    ...uses.map((use) => use.rename(id)),
  ];
  return { title: `Rename to ${id}`, safe: false, kind: "team", changes };
}
