import { proposeCases } from "@/lib/routing/gates/propose-cases";
import { CASES_NEEDED } from "@/lib/routing/gates/report";
import type { RosterAgent, Router } from "@/lib/routing/router";
import { composeDescription } from "../compose/compose-description";
import { triggerCasesOf } from "../compose/trigger-cases";
import type { Proposal } from "./proposal";

const REASONS = {
  shouldGet: "Made from its description. Reword them as people would really type them.",
  shouldNotGet: "Requests for other work. Replace them with near misses, if you know any.",
};

/** Brings the prompts up to what the routing gates ask of a first version. */
export async function topUpPrompts(
  router: Router,
  proposal: Proposal,
  roster: readonly RosterAgent[],
): Promise<Proposal> {
  const answers = { ...proposal.answers };
  const reasons = { ...proposal.reasons };
  if (answers.summary === "") return proposal;
  const agent = { description: composeDescription(answers), triggerCases: triggerCasesOf(answers) };
  const proposed = await proposeCases(router, agent, roster);
  for (const field of ["shouldGet", "shouldNotGet"] as const) {
    const held = answers[field];
    const added = proposed[field].slice(0, Math.max(0, CASES_NEEDED - held.length));
    if (added.length > held.length) reasons[field] = REASONS[field];
    answers[field] = [...held, ...added.map(({ prompt }) => prompt)];
  }
  return { ...proposal, answers, reasons };
}
