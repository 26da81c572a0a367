import type { Agent } from "@/lib/agent/agent";
import { topicFor } from "../clause-topic";
import { rosterAgentOf } from "../roster-agent";
import { type ProposedPrompt, promptsToGet } from "./propose-prompts";
import { CASES_NEEDED, isRight, type RoutingReport } from "./report";

const MOST_PROPOSED = 5;

/** By slug, for each neighbour with too few cases of its own to be judged on. */
export function proposeForNeighbours({
  neighbours,
}: RoutingReport): Record<string, ProposedPrompt[]> {
  const lacking = neighbours.filter(
    ({ promptCount, confirmed }) => promptCount - confirmed.length < CASES_NEEDED,
  );
  return Object.fromEntries(
    lacking.map(({ slug, description }) => [
      slug,
      promptsToGet(description).slice(0, MOST_PROPOSED),
    ]),
  );
}

/** For each prompt that the agent wrongly takes, a topic for its own DO NOT TRIGGER clause. */
export function proposeExclusions(
  { name, cases }: RoutingReport,
  agent: Agent,
): { prompt: string; topic: string }[] {
  const self = rosterAgentOf(agent);
  return cases
    .filter((paired) => !isRight(paired) && paired.after === name)
    .map(({ prompt }) => {
      const work = { name: "", description: prompt, examples: [prompt], counterExamples: [] };
      return { prompt, topic: topicFor(work, self, [prompt]) };
    });
}
