import { comparable, hostName } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";
import { quoteEnd } from "@/lib/rules/wording";

export const descriptionMisread: Rule = {
  id: "description-misread",
  severity: "error",
  title: "The host sees the description that was written",
  why: "Muster compares its own reading with the host's, and reports any difference that no other rule explains.",
  fixable: false,
  judges: "file",
  lastResort: true,
  check(subject) {
    const { agent, host } = subject;
    if (!host?.loads || comparable(host.description) === comparable(agent.description)) return [];
    const seen = host.description
      ? `sees the description as ${quoteEnd(host.description)}`
      : "sees no description";
    return [
      {
        field: "description",
        message: `${hostName(subject)} ${seen}, which is not what was written.`,
        remedy:
          "Write the description on one line, in double quotes, and check the lines above it.",
      },
    ];
  },
};
