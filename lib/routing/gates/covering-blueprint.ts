import type { Agent } from "@/lib/agent/agent";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { composeDescription } from "@/lib/agent/compose/compose-description";
import { LANGUAGES, type Language } from "@/lib/agent/vocabulary";
import { rosterAgentOf } from "../roster-agent";
import type { RosterAgent, Router } from "../router";
import type { RoutingReport } from "./report";

const rosters = new Map<Language, readonly RosterAgent[]>();

/** The blueprint that claims the same work and would get most of the agent's prompts. */
export async function coveringBlueprint(
  router: Router,
  agent: Agent,
): Promise<RoutingReport["blueprint"]> {
  if (agent.answers?.blueprint) return null;
  const self = { ...rosterAgentOf(agent), name: "" };
  for (const language of LANGUAGES) {
    const blueprints = blueprintsIn(language);
    const roster = blueprintRoster(language);
    const nearest = (await router.scan(self, roster)).find(({ overlap }) => overlap);
    const blueprint = blueprints.find(({ id }) => id === nearest?.name);
    if (!blueprint) continue;
    const routed = await router.route(roster, self.examples);
    const won = routed.filter(({ chosen }) => chosen === blueprint.id);
    if (won.length * 2 >= routed.length) return { id: blueprint.id, title: blueprint.title };
  }
  return null;
}

/** Kept, because a router remembers its analysis of a roster. */
export function blueprintRoster(language: Language): readonly RosterAgent[] {
  const roster =
    rosters.get(language) ??
    blueprintsIn(language).map(({ id, answers }) => ({
      name: id,
      description: composeDescription(answers),
      examples: answers.shouldGet,
      counterExamples: answers.shouldNotGet,
    }));
  rosters.set(language, roster);
  return roster;
}
