import { eachMember } from "../each-member";
import type { TeamRule } from "../team-rule";

export const memberPromptMissing: TeamRule = {
  id: "member-prompt-missing",
  severity: "warning",
  title: "Every member has a prompt",
  why: "Without one, the model has only a title and a line of description to work from.",
  fixable: false,
  check({ team }) {
    return eachMember(team, ({ prompt }, name) => {
      if (prompt.trim() !== "") return [];
      return [
        {
          path: ["prompt"],
          message: `${name} has no prompt.`,
          remedy: "Say what it does, how it decides and what it hands on.",
        },
      ];
    });
  },
};
