import type { Scenario } from "../scenario";
import type { Team } from "../team";
import { generateScenarios } from "./generate-scenarios";
import { nameAfter } from "./rename-scenario";
import type { Run } from "./run";
import { runScenario } from "./run-scenario";

/** The scenario, expecting what the team does with it now. */
export function confirmScenario(team: Team, scenario: Scenario): Scenario {
  const run = runScenario(team, scenario);
  return { ...expecting(scenario, run), name: nameAfter(team, scenario, run) };
}

export function expecting(scenario: Scenario, run: Run): Scenario {
  const { route, escalations, outcome, handoffs } = run;
  return { ...scenario, expected: { route, escalations, outcome, handoffs } };
}

/** The team's own scenarios, and then the generated ones that it lacks. */
export function allScenarios(team: Team): Scenario[] {
  const own = new Set(team.scenarios.map(({ id }) => id));
  return [...team.scenarios, ...generateScenarios(team).filter(({ id }) => !own.has(id))];
}

/** The team with all of its scenarios confirmed. What was confirmed before stands. */
export function withConfirmedScenarios(team: Team): Team {
  const scenarios = allScenarios(team).map((scenario) =>
    scenario.expected ? scenario : confirmScenario(team, scenario),
  );
  return { ...team, scenarios };
}
