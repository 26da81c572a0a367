import { findDeepLine, TOO_DEEP } from "@/lib/formats/markdown-nesting";
import { markdownNesting as agentRule } from "@/lib/rules/checks/markdown-nesting";
import { eachMember } from "../each-member";
import type { TeamRule } from "../team-rule";

export const markdownNesting: TeamRule = {
  id: agentRule.id,
  severity: agentRule.severity,
  title: agentRule.title,
  why: agentRule.why,
  fixable: false,
  check({ team }) {
    return eachMember(team, (member, name) =>
      (["soul", "prompt"] as const).flatMap((part) => {
        const within = findDeepLine(member[part]);
        if (!within) return [];
        const message = `The ${part} of ${name} ${TOO_DEEP.cause}.`;
        return [{ path: [part], within, message, remedy: TOO_DEEP.remedy }];
      }),
    );
  },
};
