import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { COMMON_TOOLS, type CommonTool } from "@/lib/agent/tools";

/** `Bash(git log:*)` is Bash, narrowed. */
function nameOf(tool: string): string {
  return tool.replace(/\(.*$/s, "").trim();
}

export function grantedTools(policy: ToolPolicy): string[] {
  const allowed = policy.allow ?? COMMON_TOOLS.map((tool) => tool.name);
  return allowed.filter(
    (tool) => !policy.deny.includes(tool) && !policy.deny.includes(nameOf(tool)),
  );
}

/** What the policy lets the agent do. `unknown` stands for a tool that might do anything. */
export function accessOf(policy: ToolPolicy): ReadonlySet<CommonTool["access"] | "unknown"> {
  return new Set(
    grantedTools(policy).map(
      (tool) => COMMON_TOOLS.find(({ name }) => name === nameOf(tool))?.access ?? "unknown",
    ),
  );
}

/** The granted tools that can work out a number: a shell, a skill or an MCP tool. */
export function computingTools(policy: ToolPolicy): string[] {
  return grantedTools(policy).filter((tool) =>
    /^(?:Bash|PowerShell|Skill|mcp__.+)$/.test(nameOf(tool)),
  );
}
