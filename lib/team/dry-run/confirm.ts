import type { Scenario } from "../scenario";
import type { Team } from "../team";
import { generateScenarios } from "./generate-scenarios";
import { runScenario } from "./run-scenario";

/** The scenario, expecting what the team does with it now. */
export function confirmScenario(team: Team, scenario: Scenario): Scenario {
  const { route, escalations, outcome, handoffs } = runScenario(team, scenario);
  return { ...scenario, expected: { route, escalations, outcome, handoffs } };
}

/** The team's own scenarios and the generated ones that it lacks. What was confirmed before stands. */
export function withConfirmedScenarios(team: Team): Team {
  const own = new Set(team.scenarios.map(({ id }) => id));
  const all = [...team.scenarios, ...generateScenarios(team).filter(({ id }) => !own.has(id))];
  const scenarios = all.map((scenario) =>
    scenario.expected ? scenario : confirmScenario(team, scenario),
  );
  return { ...team, scenarios };
}
