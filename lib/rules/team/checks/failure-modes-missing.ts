import { quote } from "@/lib/rules/wording";
import { eachMember } from "../each-member";
import type { TeamRule } from "../team-rule";

export const failureModesMissing: TeamRule = {
  id: "failure-modes-missing",
  severity: "warning",
  title: "Every member has a failure mode with a recovery",
  why: "A member that fails with no way to recover stops the whole run.",
  fixable: false,
  check({ team }) {
    return eachMember(team, ({ failureModes }, name) => {
      if (failureModes.length === 0) {
        const remedy = "Say what is most likely to go wrong, and how it recovers.";
        return [{ path: ["failureModes"], message: `${name} has no failure mode.`, remedy }];
      }
      return failureModes.flatMap(({ scenario, recovery }, index) => {
        if (recovery.trim() !== "") return [];
        return [
          {
            path: ["failureModes", index, "recovery"],
            message: `The failure mode ${quote(scenario)} of ${name} has no recovery.`,
            remedy: "Say what it does then.",
          },
        ];
      });
    });
  },
};
