import { dequal } from "dequal";
import type { TeamContent } from "@/lib/formats/content";
import type { Change } from "@/lib/release/gate";
import { quote } from "@/lib/rules/wording";
import type { Coverage } from "@/lib/team/dry-run/run";
import { coverageOf, describeCoverage, runScenarios } from "@/lib/team/dry-run/run-scenarios";
import type { Scenario } from "@/lib/team/scenario";
import type { Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import { type Consequence, consequence, without } from "./consequence";
import { routeChanges } from "./route-changes";
import { teamPair } from "./team-pair";
import { scriptKey } from "./trials";

const titleOf = ({ id, name }: Scenario) => quote(name || id);

/** The routes that change, and what becomes of the scenarios that guard them. */
export function scenarioChanges(change: Change<TeamContent>): Consequence[] {
  const pair = teamPair(change);
  if (!pair) return [];
  const { was, now } = pair;
  const [old, fresh] = [was && trial(was), trial(now)];
  const broken = without(fresh.failed, old?.failed ?? [], ({ scenario }) => scenario.id);
  const failures = consequence(
    "breakage",
    "bad",
    plural(broken.length, "scenario fails", "scenarios fail"),
    broken.map(({ scenario, difference }) => `${titleOf(scenario)}: ${difference}`),
  );
  return [
    ...(broken.length > 0 ? [failures] : []),
    ...(was ? [...routeChanges(was, now), ...confirmationChanges(was, now)] : []),
    ...coverageChanges(old?.coverage ?? null, fresh.coverage),
  ];
}

function trial(team: Team) {
  const { results } = runScenarios(team, team.scenarios);
  const confirmed = results.filter(({ scenario }) => scenario.expected);
  return { failed: results.filter(({ passed }) => !passed), coverage: coverageOf(team, confirmed) };
}

function confirmationChanges(was: Team, now: Team): Consequence[] {
  const confirmedOf = ({ scenarios }: Team) => scenarios.filter(({ expected }) => expected);
  const [old, fresh] = [confirmedOf(was), confirmedOf(now)];
  const expectations = new Map(old.map((scenario) => [scriptKey(scenario), scenario.expected]));
  const reconfirmed = fresh.filter((scenario) => {
    const expected = expectations.get(scriptKey(scenario));
    return expected && !dequal(expected, scenario.expected);
  });
  const kinds = [
    ["warn", "Removes", without(old, fresh, scriptKey)],
    ["warn", "Expects something else of", reconfirmed],
    ["good", "Adds", without(fresh, old, scriptKey)],
  ] as const;
  return kinds.flatMap(([tone, verb, scenarios]) => {
    const text = `${verb} ${plural(scenarios.length, "confirmed scenario")}`;
    return scenarios.length > 0 ? consequence("tests", tone, text, scenarios.map(titleOf)) : [];
  });
}

function coverageChanges(was: Coverage | null, now: Coverage): Consequence[] {
  const gaps = now.uncovered.length;
  const isSame = was
    ? was.uncovered.length === gaps
    : now.handoffs.total + now.escalations.total === 0;
  if (isSame) return [];
  const tone = gaps > (was?.uncovered.length ?? 0) ? "warn" : "good";
  const detail = was ? [`They covered ${describeCoverage(was)}.`] : [];
  return [consequence("tests", tone, `Scenarios cover ${describeCoverage(now)}`, detail)];
}
