import type { Answers } from "@/lib/agent/answers";
import { topicFor } from "@/lib/routing/clause-topic";
import { proposeCases } from "@/lib/routing/gates/propose-cases";
import { CASES_NEEDED } from "@/lib/routing/gates/report";
import { rosterAgentOf } from "@/lib/routing/roster-agent";
import type { RosterAgent, Router } from "@/lib/routing/router";
import { composeDescription } from "../compose/compose-description";
import { triggerCasesOf } from "../compose/trigger-cases";
import type { Proposal } from "./proposal";
import { rewordedRequests } from "./reworded-requests";
import { distinct } from "./wording";

const REASONS = {
  shouldGet: "Made from your sentence. Reword them as people would really type them.",
  shouldNotGet: "Requests for other work. Replace them with near misses, if you know any.",
};

/** Brings a proposal up to what the routing gates ask of a first version. No prompt is dropped. */
export async function topUpPrompts(
  router: Router,
  proposal: Proposal,
  roster: readonly RosterAgent[],
): Promise<Proposal> {
  if (proposal.answers.summary === "") return proposal;
  const answers = { ...proposal.answers };
  const reasons = { ...proposal.reasons };
  const proposed = await proposeCases(router, routedPartOf(answers), roster);
  const reworded = rewordedRequests(answers);
  for (const field of ["shouldGet", "shouldNotGet"] as const) {
    const held = answers[field];
    const more = proposed[field].map(({ prompt }) => prompt);
    const all = distinct([...held, ...(field === "shouldGet" ? reworded : []), ...more]);
    answers[field] = all.slice(0, Math.max(CASES_NEEDED, held.length));
    if (answers[field].length > held.length * 2) reasons[field] = REASONS[field];
  }

  const self = rosterAgentOf(routedPartOf(answers));
  const takes = async (prompts: readonly string[]): Promise<string[]> =>
    (await router.route([...roster, self], prompts))
      .filter(({ chosen }) => chosen === self.name)
      .map(({ prompt }) => prompt);
  // A topic's typical requests may share no word with this description.
  if ((await takes(answers.shouldGet)).length === 0) {
    answers.shouldGet = distinct([...answers.shouldGet, ...reworded.slice(0, 1)]);
  }
  const exclusions = (await takes(answers.shouldNotGet)).map((prompt) => {
    const work = { name: "", description: prompt, examples: [prompt], counterExamples: [] };
    return { topic: topicFor(work, self, [prompt]), owner: "" };
  });
  answers.exclusions = distinct([...answers.exclusions, ...exclusions], ({ topic }) => topic);
  return { ...proposal, answers, reasons };
}

function routedPartOf(answers: Answers): Parameters<typeof rosterAgentOf>[0] {
  const description = composeDescription(answers);
  return { name: answers.name, description, triggerCases: triggerCasesOf(answers) };
}
