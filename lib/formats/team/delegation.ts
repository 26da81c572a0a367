import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { COMMON_TOOLS } from "@/lib/agent/tools";
import type { Loss } from "../format";
import { atomsOf } from "../translate/access";
import { parseTool } from "../translate/tool-list";
import { approximated } from "./team-losses";

/** The agents that a policy names in `Agent(…)`. */
export function delegatesOf({ allow }: ToolPolicy): string[] {
  return atomsOf(allow ?? []).flatMap((name) => {
    const { tool, scope } = parseTool(name);
    return tool === "Agent" && scope !== null ? [scope] : [];
  });
}

export function withoutDelegation({ allow, deny }: ToolPolicy): ToolPolicy {
  return { allow: allow?.filter((name) => !isDelegation(name)) ?? null, deny };
}

/** A coordinator's tools, with leave to hand work to these agents and no others. */
export function delegatingTo(
  policy: ToolPolicy,
  names: readonly string[],
): { tools: ToolPolicy; losses: Loss[] } {
  if (names.length === 0) return { tools: policy, losses: [] };
  const deny = policy.deny.filter((name) => !isDelegation(name));
  const common = COMMON_TOOLS.map(({ name }) => name).filter((name) => !deny.includes(name));
  const own = (policy.allow ?? common).filter((name) => !isDelegation(name));

  const losses: Loss[] = [];
  if (policy.allow === null) {
    const message =
      "Only a list of tools can name the members that a coordinator may call, so it gets the common tools. It inherits no others, such as MCP tools.";
    losses.push(approximated("tools", message));
  }
  if (deny.length < policy.deny.length) {
    const message =
      "A coordinator must hand work on, so the denial of Agent is lifted for its members.";
    losses.push({ ...approximated("tools", message), widens: true });
  }
  return { tools: { allow: [...own, `Agent(${names.join(", ")})`], deny }, losses };
}

function isDelegation(name: string): boolean {
  return parseTool(name).tool === "Agent";
}
