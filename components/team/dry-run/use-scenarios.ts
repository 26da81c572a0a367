import { useMemo } from "react";
import { confirmScenario } from "@/lib/team/dry-run/confirm";
import { generateScenarios } from "@/lib/team/dry-run/generate-scenarios";
import type { Coverage } from "@/lib/team/dry-run/run";
import { runScenarios, type ScenarioResult } from "@/lib/team/dry-run/run-scenarios";
import type { Scenario } from "@/lib/team/scenario";
import type { Team } from "@/lib/team/team";
import { useStable } from "../../ui/use-stable";

interface Scenarios {
  own: ScenarioResult[];
  /** Generated for the team as it is now, and not among its own. */
  proposed: ScenarioResult[];
  /** Of its own and the proposed ones together. */
  coverage: Coverage;
}

export function useScenarios(team: Team): Scenarios {
  // Editing a scenario changes nothing that others are generated from.
  const bare = useStable({ ...team, scenarios: [] });
  const generated = useMemo(() => generateScenarios(bare), [bare]);
  return useMemo(() => {
    const ids = new Set(team.scenarios.map(({ id }) => id));
    const all = [...team.scenarios, ...generated.filter(({ id }) => !ids.has(id))];
    const { results, coverage } = runScenarios(team, all);
    const count = team.scenarios.length;
    return { own: results.slice(0, count), proposed: results.slice(count), coverage };
  }, [team, generated]);
}

/** The team with these scenarios among its own, each expecting what happens now. */
export function withConfirmed(team: Team, scenarios: readonly Scenario[]): Team {
  const confirmed = new Map(
    scenarios.map((scenario) => [scenario.id, confirmScenario(team, scenario)]),
  );
  const kept = team.scenarios.map((scenario) => confirmed.get(scenario.id) ?? scenario);
  return { ...team, scenarios: [...new Set([...kept, ...confirmed.values()])] };
}
