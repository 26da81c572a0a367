import { code } from "@/lib/rules/wording";
import { hasSource } from "@/lib/team/summary/merge-skills";
import { eachMember } from "../each-member";
import type { TeamRule } from "../team-rule";

export const skillSource: TeamRule = {
  id: "skill-source",
  severity: "warning",
  title: "Every skill has a source",
  why: "A skill with no source cannot be installed on another machine. It is an error under `openclaw`, whose packages install their skills.",
  fixable: false,
  check({ team, profiles }) {
    const isDemanded = profiles.includes("openclaw");
    return eachMember(team, ({ skills }, name) =>
      skills.flatMap((skill, index) => {
        if (hasSource(skill)) return [];
        return [
          {
            path: ["skills", index, "source"],
            severity: isDemanded ? "error" : "warning",
            message: `The skill ${code(skill.id)} of ${name} has no source.`,
            remedy: "Say where it comes from: a GitHub repository, a hub id, or this machine.",
          },
        ];
      }),
    );
  },
};
