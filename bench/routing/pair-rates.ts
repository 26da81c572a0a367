import { z } from "zod";
import type { RosterAgent, Router } from "@/lib/routing/router";
import written from "./pairs.json";
import { heldOut } from "./read-sets";

type Pair = RosterAgent[];

/** Agents with the same job, and ones that share only boilerplate, exclusions or a field. */
const PAIRS = z.record(z.string(), z.array(z.record(z.string(), z.string()))).parse(written);
const HOUSE_RULE = "Follows the team handbook, keeps answers brief and says when it is unsure.";

/** How many held-out pairs of each kind are found, in folders of `size` that `others` fill up. */
export async function pairRates(
  router: Router,
  others: readonly RosterAgent[],
  size: number,
): Promise<Record<string, string>> {
  const count = async (pairs: Pair[], dress = (agent: RosterAgent) => agent): Promise<string> => {
    let found = 0;
    for (const [at, pair] of pairs.entries()) {
      const rest = [...others.slice(at), ...others]
        .filter((other) => pair.every(({ name }) => name !== other.name))
        .slice(0, size - pair.length);
      const overlaps = await router.overlaps([...pair, ...rest].map(dress));
      if (overlaps.some(({ a, b }) => pair.every(({ name }) => name === a || name === b))) found++;
    }
    return `${found} of ${pairs.length}`;
  };
  const rates: Record<string, string> = {};
  for (const [kind, all] of Object.entries(PAIRS)) {
    const pairs = heldOut(all).map(agentsOf);
    rates[kind] = await count(pairs);
    if (kind !== "same" && kind !== "field") continue;
    rates[`${kind}, with boilerplate`] = await count(pairs, withHouseRule);
  }
  return rates;
}

function agentsOf(pair: Record<string, string>): Pair {
  return Object.entries(pair).map(([name, description]) => ({
    name,
    description,
    examples: [],
    counterExamples: [],
  }));
}

function withHouseRule(agent: RosterAgent): RosterAgent {
  return { ...agent, description: `${HOUSE_RULE} ${agent.description}` };
}
