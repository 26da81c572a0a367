import { plural } from "@/lib/text/plural";
import type { Scenario } from "../scenario";
import type { Team } from "../team";
import { differenceOf } from "./difference";
import type { Coverage, RuleRef, Run, Tally } from "./run";
import { runScenario } from "./run-scenario";

export interface ScenarioResult {
  scenario: Scenario;
  run: Run;
  passed: boolean;
  /** Why it failed. */
  difference: string | null;
}

export interface ScenarioResults {
  results: ScenarioResult[];
  coverage: Coverage;
}

const LISTS = ["handoffs", "escalations"] as const;

export function runScenarios(team: Team, scenarios: readonly Scenario[]): ScenarioResults {
  const results = scenarios.map((scenario) => {
    const run = runScenario(team, scenario);
    const difference = differenceOf(team, scenario, run);
    return { scenario, run, passed: difference === null, difference };
  });
  return { results, coverage: coverageOf(team, results) };
}

/** A handoff is covered once a run takes it, and an escalation once it fires. */
export function coverageOf(team: Team, results: readonly { run: Run }[]): Coverage {
  const used = new Set<string>();
  for (const { run } of results) {
    for (const { rule } of run.events) if (rule) used.add(keyOf(rule));
  }
  const rules = team.members.flatMap((member) =>
    LISTS.flatMap((list) => member[list].map((_, index) => ({ member: member.id, list, index }))),
  );
  const tally = (wanted: RuleRef["list"]): Tally => {
    const all = rules.filter(({ list }) => list === wanted);
    return { covered: all.filter((rule) => used.has(keyOf(rule))).length, total: all.length };
  };
  return {
    handoffs: tally("handoffs"),
    escalations: tally("escalations"),
    uncovered: rules.filter((rule) => !used.has(keyOf(rule))),
  };
}

function keyOf({ member, list, index }: RuleRef): string {
  return `${list} ${index} ${member}`;
}

/** "5 of 6 handoffs and 2 of 2 escalations". */
export function describeCoverage({ handoffs, escalations }: Coverage): string {
  const part = ({ covered, total }: Tally, noun: string): string =>
    `${covered} of ${plural(total, noun)}`;
  return `${part(handoffs, "handoff")} and ${part(escalations, "escalation")}`;
}
