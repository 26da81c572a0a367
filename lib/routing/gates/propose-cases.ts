import type { Agent } from "@/lib/agent/agent";
import { parseDescription } from "../description";
import type { RosterAgent, Router } from "../router";
import { isUnspaced, termsOf } from "../terms";
import { blueprintRoster } from "./covering-blueprint";
import {
  alternate,
  from,
  type ProposedPrompt,
  promptsNotToGet,
  promptsToGet,
} from "./propose-prompts";
import { CASES_NEEDED } from "./report";

export interface ProposedCases {
  shouldGet: ProposedPrompt[];
  shouldNotGet: ProposedPrompt[];
}

const MOST_PROPOSED = 5;
const NEAREST = 5;

/** Cases for a person to confirm: from the description, its examples, and the nearest agents. */
export async function proposeCases(
  router: Router,
  { description, triggerCases }: Pick<Agent, "description" | "triggerCases">,
  roster: readonly RosterAgent[],
  /** Its own place in the roster, if that was left in so as to reuse the roster's index. */
  self?: RosterAgent,
): Promise<ProposedCases> {
  const seen = new Set(triggerCases.map(({ prompt }) => prompt.trim()));
  const fresh = (proposals: readonly ProposedPrompt[], should: boolean) => {
    const held = triggerCases.filter(({ shouldTrigger }) => shouldTrigger === should).length;
    return proposals
      .filter(({ prompt }) => !seen.has(prompt) && seen.add(prompt))
      .slice(0, Math.max(0, MOST_PROPOSED - held));
  };
  const shouldGet = fresh(promptsToGet(description), true);
  const near = alternate([
    promptsNotToGet(description),
    await ofNearest(router, description, roster, self),
  ]);
  const held = triggerCases.filter(({ shouldTrigger }) => !shouldTrigger).length;
  const shouldNotGet = fresh(near, false);
  const lacking = Math.max(0, CASES_NEEDED - held - shouldNotGet.length);
  return {
    shouldGet,
    shouldNotGet: [...shouldNotGet, ...fresh(ofOtherJobs(description), false).slice(0, lacking)],
  };
}

/** Near misses teach the most, so each of the nearest agents gives a prompt of its own. */
async function ofNearest(
  router: Router,
  description: string,
  roster: readonly RosterAgent[],
  self?: RosterAgent,
): Promise<ProposedPrompt[]> {
  if (description.trim() === "") return [];
  const [routed] = await router.route(roster, [parseDescription(description).claims], {
    ranked: NEAREST,
  });
  return (routed?.ranking ?? []).flatMap(({ name }) => {
    const other = roster.find((agent) => agent.name === name && agent !== self);
    const prompt = other && (other.examples[0] ?? promptsToGet(other.description)[0]?.prompt);
    return prompt ? from(`A prompt for ${name}`, [prompt]) : [];
  });
}

/** The first agents of a studio have no neighbours, so the blueprints stand in for them. */
function ofOtherJobs(description: string): ProposedPrompt[] {
  const claimed = new Set(termsOf(description));
  const isOthers = (text: string) => !termsOf(text).some((term) => claimed.has(term));
  const blueprints = blueprintRoster(isUnspaced(description) ? "zh" : "en");
  return from(
    "Another job",
    blueprints.flatMap(({ examples }) => examples.find(isOthers) ?? []),
  );
}
