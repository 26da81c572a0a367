import { code } from "@/lib/rules/wording";
import type { Consent } from "../plan";
import { type Limits, toolsGained, unionOf } from "./tool-limits";
import type { WantedAgent } from "./wanted-agents";

/** Asked once, and again only when the workers come to need a tool that was not agreed to. */
export function managerConsent(
  { agentId, tools }: WantedAgent,
  agreed: Limits | null,
): { consents: Consent[]; agreed: Limits | null } {
  if (!tools) return { consents: [], agreed: null };
  const allowed = agreed ? unionOf([tools.own, agreed]) : tools.own;
  const gained = toolsGained(allowed, tools.held);
  const names = gained.includes("*")
    ? "every tool that they may use, with no list of its own,"
    : gained.map(code).join(", ");
  const message = `On OpenClaw a worker can use only the tools that its manager holds. Let \`${agentId}\` hold ${names} for its workers? It could then use them itself.`;
  return {
    consents:
      gained.length > 0 ? [{ id: `manager_tools:${agentId}`, kind: "manager_tools", message }] : [],
    agreed: unionOf([allowed, tools.held]),
  };
}
