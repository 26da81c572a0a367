import { CLAUDE_TOOL_ALIASES, RETIRED_CLAUDE_TOOLS } from "@/lib/hosts/claude-tools";
import { replaceText } from "@/lib/rules/fixes";
import { listedTools } from "@/lib/rules/listed-tools";
import type { Rule } from "@/lib/rules/rule";

export const retiredTool: Rule = {
  id: "retired-tool",
  severity: "warning",
  title: "No tool goes by an old name",
  why: "Claude Code has renamed and merged tools, and most old names grant nothing. It is `info` when the old name still works or its successor is listed too.",
  fixable: true,
  judges: "file",
  check(subject) {
    const tools = listedTools(subject, "tools", "disallowedTools");
    return tools
      .filter(({ name }) => Object.hasOwn(RETIRED_CLAUDE_TOOLS, name))
      .map(({ key, name, span }) => {
        const successor = RETIRED_CLAUDE_TOOLS[name];
        const stillWorks = CLAUDE_TOOL_ALIASES.has(name);
        const isCovered =
          !successor || tools.some((tool) => tool.key === key && tool.name === successor);
        return {
          field: "tools",
          span,
          severity: stillWorks || isCovered ? "info" : "warning",
          message: stillWorks
            ? `${name} is the old name of ${successor}.`
            : `Claude Code no longer has ${name}, so the entry does nothing.`,
          remedy: isCovered ? "Remove it." : `Change it to ${successor}.`,
          fix: isCovered ? null : replaceText(`Change to ${successor}`, span, successor, false),
        };
      });
  },
};
