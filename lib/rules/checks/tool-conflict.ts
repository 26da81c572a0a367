import { listedTools } from "@/lib/rules/listed-tools";
import type { Rule } from "@/lib/rules/rule";

export const toolConflict: Rule = {
  id: "tool-conflict",
  severity: "warning",
  title: "No tool is both allowed and disallowed",
  why: "The denial wins, so the tool list promises something that the agent does not get.",
  fixable: false,
  judges: "file",
  check(subject) {
    const denied = new Set(listedTools(subject, "disallowedTools").map((tool) => tool.written));
    return listedTools(subject, "tools")
      .filter(({ name }) => denied.has(name))
      .map(({ name, span }) => ({
        field: "tools",
        span,
        message: `${name} is in both tools and disallowedTools, so the agent does not get it.`,
        remedy: "Remove it from one of the two.",
      }));
  },
};
