import { listedTools } from "@/lib/rules/listed-tools";
import type { Rule } from "@/lib/rules/rule";

export const geminiDelegation: Rule = {
  id: "gemini-delegation",
  severity: "warning",
  title: "A Gemini agent does not expect to delegate",
  why: "Gemini CLI removes `invoke_agent` from every subagent, even when it is listed.",
  fixable: false,
  judges: "file",
  check(subject) {
    return listedTools(subject, "tools")
      .filter(({ name }) => name === "invoke_agent")
      .map(({ span }) => ({
        field: "tools",
        span,
        message:
          "Gemini CLI never gives invoke_agent to a subagent, so this one cannot hand work on.",
        remedy: "Remove it, and let the main session do the delegating.",
      }));
  },
};
