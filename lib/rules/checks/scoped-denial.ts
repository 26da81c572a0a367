import { listedTools } from "@/lib/rules/listed-tools";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

export const scopedDenial: Rule = {
  id: "scoped-denial",
  severity: "warning",
  title: "`disallowedTools` names whole tools",
  why: "Claude Code ignores the brackets in `disallowedTools: Bash(rm:*)`, and takes away all of Bash.",
  fixable: false,
  judges: "file",
  check(subject) {
    return listedTools(subject, "disallowedTools")
      .filter(({ name, written }) => name !== written)
      .map(({ name, written, span }) => ({
        field: "tools",
        span,
        message: `Claude Code reads ${quote(written)} as all of ${name}, so the agent loses that tool altogether.`,
        remedy: "Move the pattern to permissions.deny in the project's settings.",
      }));
  },
};
