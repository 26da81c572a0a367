import { ok, type Result } from "@/lib/result";
import { agentIdFor } from "@/lib/ship/gateway/agent-id";
import type { Claim } from "@/lib/ship/gateway/claim";
import { type AgentPlan, planAgent, type Standing } from "@/lib/ship/gateway/plan-agent";
import { planRemoval } from "@/lib/ship/gateway/plan-removal";
import { type WantedDesign, wantedDesign } from "@/lib/ship/gateway/wanted-design";
import type { Shipment } from "../install/destination";
import type { Gateway } from "./connect";
import { type GatewaySettings, readAgent } from "./read-agents";

/** A gateway as it stands, for all the shipments of one plan. */
export interface Survey {
  gateway: Gateway;
  settings: GatewaySettings;
  claims: ReadonlyMap<string, Claim>;
  /** The ids of Muster's agents, which grows as shipments are planned. */
  taken: Set<string>;
}

interface PlannedAgents {
  wanted: WantedDesign | null;
  agents: AgentPlan[];
  /** An earlier try at this design was cut short. */
  isResumed: boolean;
}

export async function planAgents(
  { design, wanted: edition }: Shipment,
  { gateway, settings, claims, taken }: Survey,
): Promise<Result<PlannedAgents>> {
  const ours = [...claims].filter(([, claim]) => claim.isOurs && claim.designId === design.id);
  // An agent keeps its id, and so its workspace and memory, when its design is renamed.
  const ids = new Map(ours.map(([agentId, { member }]) => [member, agentId]));
  function idOf(member: string | null): string {
    const id = ids.get(member) ?? agentIdFor(design.slug, member, (other) => taken.has(other));
    ids.set(member, id);
    taken.add(id);
    return id;
  }
  const standingOf = async (agentId: string): Promise<Standing> => ({
    present: await readAgent(gateway, settings, agentId),
    claim: claims.get(agentId),
    exists: (id) => settings.agents.has(id),
  });

  const read = edition
    ? wantedDesign(edition.content, { idOf, providers: settings.providers })
    : ok(null);
  if (!read.ok) return read;
  const staying = read.value?.agents ?? [];
  const agents: AgentPlan[] = [];
  for (const agent of staying)
    agents.push(planAgent(design.id, agent, await standingOf(agent.agentId)));
  for (const [agentId, claim] of ours) {
    if (staying.some((agent) => agent.agentId === agentId)) continue;
    agents.push(planRemoval(agentId, claim, await standingOf(agentId)));
  }
  return ok({
    wanted: read.value,
    agents,
    isResumed: ours.some(([, { known }]) => known.length > 1),
  });
}
