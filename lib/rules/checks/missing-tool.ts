import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { COMMON_TOOLS } from "@/lib/agent/tools";
import { grants } from "@/lib/rules/grants";
import { promptProse, spanOfMatch } from "@/lib/rules/prose";
import type { Problem, Rule } from "@/lib/rules/rule";
import { suggest } from "@/lib/rules/suggest";
import { quote } from "@/lib/rules/wording";

const TOOL_NAMES = COMMON_TOOLS.map((tool) => tool.name).join("|");
const TOOL = `[\`*]{0,2}(${TOOL_NAMES})[\`*]{0,2}`;
const COMMAND = "git|npm|npx|pnpm|yarn|make|pytest|python3?|cargo|go|docker|kubectl|bash|\\./\\w+";
/** The tool's name is the one group that matches. A command to run names none, and means Bash. */
const RELIES = new RegExp(
  [
    `\\b(?:[Uu]se|[Uu]sing|[Cc]all|with|via) (?:the )?${TOOL} tool\\b`,
    `(?:\\b(?:[Uu]se|[Uu]sing|[Cc]all) |使用 ?)${TOOL}(?= (?:to|for|and|when)\\b|[.,;]|$| ?工具)`,
    `(?<=^[\\s*\\d.-]{0,8}|[.,:] |\\b(?:then|and|[Aa]lways|[Ff]irst) )[Rr]un \`(?:${COMMAND})\\b[^\`]{0,80}\``,
  ].join("|"),
  "g",
);
/** Few lines hold any of these, and testing for them is far cheaper. */
const MAY_RELY = new RegExp(`${TOOL_NAMES}|un \``);
/** A line that forbids the tool, or gives the step to somebody else. */
const NOT_ITS_STEP =
  /\b(?:not|never|no|cannot|without|avoid|instead|ask|tell|suggest|recommend|available)\b|n't|不|禁止/i;
/** A shell searches as well as these do. */
const SHELL_COVERS = new Set(["Grep", "Glob"]);

export const missingTool: Rule = {
  id: "missing-tool",
  severity: "warning",
  title: "The agent has the tools that its prompt relies on",
  why: "Told to use a tool that it lacks, an agent skips the step or makes up the result.",
  fixable: true,
  judges: "agent",
  check(subject) {
    const policy = subject.agent.tools;
    if (policy.allow === null && policy.deny.length === 0) return [];
    const problems: Problem[] = [];
    const seen = new Set<string>();
    for (const line of promptProse(subject)) {
      if (!MAY_RELY.test(line.text)) continue;
      const matches = [...line.text.matchAll(RELIES)];
      if (matches.length === 0 || NOT_ITS_STEP.test(line.text)) continue;
      for (const match of matches) {
        const tool = match[1] ?? match[2] ?? "Bash";
        if (seen.has(tool)) continue;
        seen.add(tool);
        if (isWithinReach(policy, tool)) continue;
        problems.push({
          field: "prompt",
          span: spanOfMatch(line, match),
          message: `The prompt says ${quote(match[0])}, but the agent does not have ${tool}.`,
          remedy: `Grant ${tool}, or reword this step.`,
          fix: {
            title: `Grant ${tool}`,
            safe: false,
            kind: "field",
            change: { tools: granting(policy, tool) },
          },
        });
      }
    }
    return problems;
  },
};

/** A misspelt entry counts, because `unknown-tool` reports that. */
function isWithinReach(policy: ToolPolicy, tool: string): boolean {
  if (grants(policy, tool) || (SHELL_COVERS.has(tool) && grants(policy, "Bash"))) return true;
  return policy.allow?.some((entry) => entry !== tool && suggest(entry, [tool]) !== null) ?? false;
}

function granting({ allow, deny }: ToolPolicy, tool: string): ToolPolicy {
  return { allow: allow && [...new Set([...allow, tool])], deny: deny.filter((t) => t !== tool) };
}
