import { code, listOf } from "@/lib/rules/wording";
import { endlessLoopsOf } from "../loops";
import type { TeamRule } from "../team-rule";

export const endlessLoop: TeamRule = {
  id: "endless-loop",
  severity: "error",
  title: "Every loop has a way out",
  why: "Work that enters a circle of handoffs must be able to end: at a member outside it, by “done when” or with a person. Where it can stop only by finding no handoff, this is a warning.",
  fixable: false,
  check({ team }) {
    return endlessLoopsOf(team).map(({ members, links, isCertain }) => {
      const closing = links.findLast(({ to }) => to === members[0]);
      const names = listOf(members.map(code));
      const loop =
        members.length === 1 ? `${names} hands work to itself` : `Work goes round ${names}`;
      return {
        path: [...(closing?.path ?? []), "target"],
        severity: isCertain ? "error" : "warning",
        message: `${loop}, in a loop with no way out.`,
        remedy: isCertain
          ? "Give one of these handoffs a condition, and say when the work is done."
          : "Say when the work is done, or hand it to a member outside the loop.",
      };
    });
  },
};
