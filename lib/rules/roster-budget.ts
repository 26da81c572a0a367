import { estimateTokens } from "@/lib/text/tokens";
import type { OtherAgent } from "./roster";

/** A host sends every agent's name and description with every request. */
export const ROSTER_TOKEN_BUDGET = 15_000;
const WORST_SHOWN = 5;

export interface RosterCost {
  tokens: number;
  /** The costliest agents, costliest first. */
  worst: { label: string; name: string; tokens: number }[];
}

export function listingCost({ name, description }: OtherAgent): number {
  return estimateTokens(`${name}: ${description}`);
}

export function rosterCost(agents: readonly OtherAgent[]): RosterCost {
  const costs = agents.map((agent) => ({
    label: agent.label,
    name: agent.name,
    tokens: listingCost(agent),
  }));
  return {
    tokens: costs.reduce((sum, cost) => sum + cost.tokens, 0),
    worst: costs.sort((a, b) => b.tokens - a.tokens).slice(0, WORST_SHOWN),
  };
}

/** The cost of two rosters that are loaded together. On a tie, the first one's agents lead. */
export function addCosts(a: RosterCost, b: RosterCost): RosterCost {
  return {
    tokens: a.tokens + b.tokens,
    worst: [...a.worst, ...b.worst].sort((x, y) => y.tokens - x.tokens).slice(0, WORST_SHOWN),
  };
}
