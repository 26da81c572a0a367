import type { OtherAgent } from "./roster";
import { specificTerms } from "./specific-terms";

/** The share of their terms that two descriptions have in common when they are near-identical. */
const MIN_JACCARD = 0.75;
/** Keeps a roster of a thousand copies linear. One lookalike is enough to report. */
const MAX_CANDIDATES = 40;

interface Indexed {
  agent: OtherAgent;
  terms: Set<string>;
}

/** Gives a search for the agent, under another name, whose description is nearly the same. */
export function indexLookalikes(
  agents: readonly OtherAgent[],
): (agent: OtherAgent) => OtherAgent | null {
  const termsByAgent = new Map<OtherAgent, Set<string>>();
  const holders = new Map<string, Indexed[]>();
  for (const agent of agents) {
    const indexed = { agent, terms: specificTerms(agent.description) };
    termsByAgent.set(agent, indexed.terms);
    for (const term of indexed.terms) {
      const list = holders.get(term);
      if (list) list.push(indexed);
      else holders.set(term, [indexed]);
    }
  }

  return (agent) => {
    if (agents.length === 0) return null;
    const terms = termsByAgent.get(agent) ?? specificTerms(agent.description);
    // A match lacks only a few of these terms, so it holds at least one of the rarest.
    const rarest = [...terms]
      .map((term) => holders.get(term) ?? [])
      .sort((a, b) => a.length - b.length)
      .slice(0, terms.size - Math.ceil(terms.size * MIN_JACCARD) + 1);
    const candidates = new Set(rarest.flatMap((list) => list.slice(0, MAX_CANDIDATES)));
    const match = [...candidates]
      .filter((other) => other.agent !== agent && !isNamesake(other.agent, agent))
      .slice(0, MAX_CANDIDATES)
      .find((other) => jaccard(terms, other.terms) >= MIN_JACCARD);
    return match?.agent ?? null;
  };
}

function isNamesake(a: OtherAgent, b: OtherAgent): boolean {
  return a.name !== "" && a.name === b.name;
}

function jaccard(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return shared / (a.size + b.size - shared);
}
