import { parseDescription } from "../description";
import { type Case, casesOf, pairCases } from "../gates/pair-cases";
import type { PairedCase } from "../gates/report";
import type { RosterAgent, Router } from "../router";
import { withClause } from "../with-clause";

export interface Weighing {
  cases: PairedCase[];
  /** Agents with no confirmed prompt, for which their descriptions' own examples stand in. */
  withoutCases: string[];
}

const STAND_INS = 6;

/** Routes both agents' cases without the clause and with it. */
export async function weighClause(
  router: Router,
  roster: readonly RosterAgent[],
  { agent, owner, topic }: { agent: RosterAgent; owner: RosterAgent; topic: string },
): Promise<Weighing> {
  const edited = { ...agent, description: withClause(agent.description, topic, owner.name) };
  const after = roster.map((one) => (one === agent ? edited : one));
  const bare = [agent, owner].filter(({ examples }) => examples.length === 0);
  const cases = [...casesOf(agent), ...casesOf(owner), ...bare.flatMap(standInsFor)];
  return {
    cases: await pairCases(router, { before: roster, after }, cases, []),
    withoutCases: bare.map(({ name }) => name),
  };
}

function standInsFor({ name, description }: RosterAgent): Case[] {
  const { examples, triggers } = parseDescription(description);
  return [...new Set([...examples, ...triggers])]
    .slice(0, STAND_INS)
    .map((prompt) => ({ prompt, owner: name, shouldTrigger: true }));
}
