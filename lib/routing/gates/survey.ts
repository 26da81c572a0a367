import { dequal } from "dequal";
import type { Agent } from "@/lib/agent/agent";
import type { Extraction } from "@/lib/history/extraction";
import { rosterAgentOf } from "../roster-agent";
import type { Neighbour, RosterAgent, Router } from "../router";
import { pendingEdits } from "./apply-edit";
import { coveringBlueprint } from "./covering-blueprint";
import { casesOf, findMoves, pairCases } from "./pair-cases";
import type { NeighbourReport, RoutingReport } from "./report";
import { type Resident, type Setting, settle, tryClause, withClauses } from "./try-clause";

export interface SurveyInput extends Pick<Setting, "router" | "errorsOf"> {
  agent: Agent;
  live: Agent | null;
  /** The other live agents. */
  roster: readonly Resident[];
  /** Prompts from past work. */
  history: readonly string[];
  extraction: Extraction | null;
  /** For how many of the nearest neighbours to propose and try a clause that nobody has accepted. */
  proposals: number;
}

/** Puts an agent among its neighbours, and reports what that does to everyone's prompts. */
export async function survey(input: SurveyInput): Promise<RoutingReport> {
  const { router, agent, live, history, errorsOf } = input;
  // A history is too long to pay a model for, and a blueprint is only a suggestion.
  const local = router.asks?.local ?? router;
  const self = rosterAgentOf(agent);
  // Under its new name, so that a renamed agent's prompts do not all seem to move.
  const former = live && { ...rosterAgentOf(live), name: self.name };
  const pending = pendingEdits(agent, live);
  const { roster, edits } = settle(input.roster, self, pending);
  const isUnchanged = live?.name === self.name && dequal(former, self) && edits.size === 0;
  const report: RoutingReport = {
    method: router.method,
    ...(router.asks && { asked: { model: router.asks.model, local: local.method } }),
    name: self.name,
    pairing: isUnchanged ? "unchanged" : live ? "later" : "first",
    rosterSize: roster.length,
    counts: {
      positive: self.examples.length,
      negative: self.counterExamples.length,
      unconfirmed: agent.triggerCases.filter(({ confirmed }) => !confirmed).length,
    },
    blueprint: live ? null : await coveringBlueprint(local, agent),
    neighbours: [],
    orphans: pending.map(({ id }) => id).filter((id) => !roster.some(({ name }) => name === id)),
    shipped: agent.boundaryEdits.filter((edit) => !pending.includes(edit)).map(({ id }) => id),
    cases: [],
    replay: { replayed: 0, moves: [] },
    extraction: live ? null : input.extraction,
  };
  if (isUnchanged && input.proposals === 0) return report;

  const setting = { router, self, roster, edits, disputes: agent.disputes, errorsOf };
  const known = former ? await router.scan(former, roster) : [];
  const neighbours = await reportNeighbours(setting, known, input.proposals, report.extraction);
  const names = new Set([...neighbours, ...known].map(({ name }) => name));
  const cases = [self, ...roster.filter(({ name }) => names.has(name))].flatMap(casesOf);
  const rosters = {
    before: former ? [...roster, former] : roster,
    after: withClauses(setting, edits),
  };
  return {
    ...report,
    neighbours,
    cases: await pairCases(router, rosters, cases, agent.disputes),
    replay: { replayed: history.length, moves: await findMoves(local, rosters, history) },
  };
}

async function reportNeighbours(
  setting: Setting,
  known: readonly Neighbour[],
  proposals: number,
  extraction: Extraction | null,
): Promise<NeighbourReport[]> {
  const { router, self, roster, edits } = setting;
  const named = new Set([...edits.keys(), ...(extraction?.neighbours ?? [])]);
  const found = await scanWith(router, self, roster, [...named]);
  const reports: NeighbourReport[] = [];
  for (const [rank, { name, overlap, loses, takes }] of found.entries()) {
    const resident = roster.find((other) => other.name === name);
    if (!resident) continue;
    const isTried = rank < proposals || Boolean(edits.get(name)?.topic);
    reports.push({
      name,
      slug: resident.slug,
      version: resident.version,
      description: resident.description,
      overlap: overlap && {
        score: overlap.score,
        own: overlap.phrases.a,
        theirs: overlap.phrases.b,
      },
      isNew: !known.some((other) => other.name === name && other.overlap),
      loses,
      takes,
      promptCount: resident.examples.length,
      confirmed: edits.get(name)?.prompts ?? [],
      clause: isTried ? await tryClause(setting, resident, takes) : null,
    });
  }
  return reports;
}

/** An agent that is asked for an edit, or that history names, is a neighbour, whatever the scan says. */
async function scanWith(
  router: Router,
  self: RosterAgent,
  roster: readonly RosterAgent[],
  named: readonly string[],
): Promise<Neighbour[]> {
  const found = await router.scan(self, roster);
  const others = named.filter((name) => !found.some((neighbour) => neighbour.name === name));
  return [...found, ...others.map((name) => ({ name, overlap: null, loses: [], takes: [] }))];
}
