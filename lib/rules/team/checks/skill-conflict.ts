import { code } from "@/lib/rules/wording";
import type { Skill } from "@/lib/team/member";
import { hasSource, isSameSource } from "@/lib/team/summary/merge-skills";
import { eachMember, nameOf } from "../each-member";
import { setValue } from "../team-fixes";
import type { TeamRule } from "../team-rule";

export const skillConflict: TeamRule = {
  id: "skill-conflict",
  severity: "warning",
  title: "A skill comes from one source",
  why: "Only one skill can be installed under an id, so one of the members would get the other's.",
  fixable: true,
  check({ team }) {
    const uses = team.members.flatMap((member) =>
      member.skills.filter(hasSource).map((skill) => ({ member, skill })),
    );
    return eachMember(team, ({ skills }, name) =>
      skills.flatMap((skill, index) => {
        const first = uses.find((use) => use.skill.id === skill.id);
        if (!first || !hasSource(skill) || isSameSource(first.skill, skill)) return [];
        return [
          {
            path: ["skills", index, "source"],
            message: `The skill ${code(skill.id)} has two sources: ${name} takes it from ${sourceOf(skill)}, and ${nameOf(first.member)} from ${sourceOf(first.skill)}.`,
            remedy: "Choose one source for both.",
            fix: setValue(`Use the source of ${first.member.id}`, ["skills", index], first.skill),
          },
        ];
      }),
    );
  },
};

function sourceOf({ source, sourceType }: Skill): string {
  return source === "" ? "this machine" : `${code(source)} (${sourceType})`;
}
