import { pairCases } from "../gates/pair-cases";
import { promptsToGet } from "../gates/propose-prompts";
import { localRouter } from "../local-router";
import type { RosterAgent } from "../router";
import { withClause } from "../with-clause";

const MOST_TRIED = 8;
const lexical = localRouter(null);

type Listed = Pick<RosterAgent, "name" | "description">;

/**
 * Of the requests that an agent's description promises to take, how many it gets beside `owner`,
 * and how many of those a clause would cost it. This needs no confirmed case.
 */
export async function workGivenUp(
  agent: Listed,
  owner: Listed,
  topic: string,
): Promise<{ had: number; lost: number }> {
  const pairWith = (description: string): RosterAgent[] =>
    [{ name: agent.name, description }, owner].map((one) => ({
      name: one.name,
      description: one.description,
      examples: [],
      counterExamples: [],
    }));
  const rosters = {
    before: pairWith(agent.description),
    after: pairWith(withClause(agent.description, topic, owner.name)),
  };
  const cases = promptsToGet(agent.description)
    .slice(0, MOST_TRIED)
    .map(({ prompt }) => ({ prompt, owner: agent.name, shouldTrigger: true }));
  const had = (await pairCases(lexical, rosters, cases, [])).filter(
    ({ before }) => before === agent.name,
  );
  return { had: had.length, lost: had.filter(({ after }) => after !== agent.name).length };
}
