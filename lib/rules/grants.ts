import type { ToolPolicy } from "@/lib/agent/tool-policy";
import type { HostView } from "@/lib/hosts/host-view";
import { listOf } from "./wording";

/** `Bash(git diff:*)` is the tool Bash, with a limit. */
export function toolOf(entry: string): string {
  const bracket = entry.indexOf("(");
  return bracket > 0 ? entry.slice(0, bracket) : entry;
}

export function grants({ allow, deny }: ToolPolicy, tool: string): boolean {
  if (deny.includes(tool)) return false;
  return allow === null || allow.some((entry) => entry === "*" || toolOf(entry) === tool);
}

/** What the host does with the file, to follow its name: "grants the agent every tool". */
export function describeAccess(host: HostView): string {
  if (!host.loads) return "does not load the agent";
  if (host.tools)
    return `grants the agent ${host.tools.length > 0 ? listOf(host.tools) : "no tools"}`;
  if (host.denied.length > 0) return `grants the agent every tool except ${listOf(host.denied)}`;
  return "grants the agent every tool, Bash and Write included";
}
