import { code } from "@/lib/rules/wording";
import { hasSource, isSameSource } from "@/lib/team/summary/merge-skills";
import { eachMember } from "../each-member";
import type { TeamRule } from "../team-rule";

export const skillUnverified: TeamRule = {
  id: "skill-unverified",
  severity: "warning",
  title: "Every skill was found at its source",
  why: "A source that nobody has looked at may be misspelt or invented. A skill is reported once, however many members have it. For a local skill this is `info`.",
  fixable: false,
  check({ team }) {
    const all = team.members.flatMap(({ skills }) => skills).filter(hasSource);
    return eachMember(team, ({ skills }) =>
      skills.flatMap((skill, index) => {
        const same = all.filter((other) => other.id === skill.id && isSameSource(other, skill));
        if (same[0] !== skill || same.some(({ verified }) => verified)) return [];
        const isLocal = skill.sourceType === "local";
        const where = isLocal ? "on this machine" : `at ${code(skill.source)}`;
        return [
          {
            path: ["skills", index, "source"],
            severity: isLocal ? "info" : "warning",
            message: `The skill ${code(skill.id)} is unverified: it has not been found ${where} yet.`,
            remedy: "Verify it in the member's form, or correct its source.",
          },
        ];
      }),
    );
  },
};
