import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { confirmScenario } from "@/lib/team/dry-run/confirm";
import { generateScenarios } from "@/lib/team/dry-run/generate-scenarios";
import { runScenarios } from "@/lib/team/dry-run/run-scenarios";
import type { Team } from "@/lib/team/team";
import { templateTeam } from "@/lib/team/templates/templates";
import { largeTeam } from "./large-team";
import { elapsed, type Measurement, percentile } from "./measurement";
import type { RuleTimes } from "./time-team-rules";

const MEMBERS = 50;
const SCENARIOS = 1_000;
const RULES_AIM_MS = 50;
const SCENARIOS_AIM_MS = 1_000;
const RUNS = 5;

export async function benchTeams(scratch: string): Promise<Measurement[]> {
  const large = largeTeam(MEMBERS);
  return [
    ...timeRules(large, scratch),
    timeScenarios("the sales template", templateTeam("sales", "en")),
    timeScenarios(`the ${MEMBERS}-member team`, large),
  ];
}

function timeRules(team: Team, scratch: string): Measurement[] {
  const [file, script] = [path.join(scratch, "team.json"), path.join(scratch, "rules.cjs")];
  fs.writeFileSync(file, JSON.stringify(createTeamContent(team, "team-config")));
  const entry = path.join(import.meta.dirname, "time-team-rules.ts");
  buildSync({ entryPoints: [entry], outfile: script, bundle: true, platform: "node" });
  const runs: Record<"cold" | "warm", RuleTimes>[] = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, [script, file], { encoding: "utf8" })),
  );

  return (["cold", "warm"] as const).flatMap((state): Measurement[] => {
    const typical = (part: keyof RuleTimes): number => median(runs.map((run) => run[state][part]));
    const beside = { what: "the yaml library parsing the same text", value: typical("parse") };
    const [read, rules] = [typical("read"), typical("rules")];
    return [
      {
        what: `Reading the text of a ${MEMBERS}-member team, ${state}`,
        unit: "ms",
        value: read,
        beside,
      },
      {
        what: `All rules on that team, ${state}`,
        unit: "ms",
        value: rules,
        beside,
        aim: { text: `under ${RULES_AIM_MS} ms`, met: rules < RULES_AIM_MS },
      },
    ];
  });
}

/** The team's generated scenarios, confirmed, and repeated under new ids to make up the number. */
function timeScenarios(name: string, team: Team): Measurement {
  const confirmed = generateScenarios(team).map((scenario) => confirmScenario(team, scenario));
  const scenarios = Array.from({ length: Math.ceil(SCENARIOS / confirmed.length) }, () => confirmed)
    .flat()
    .slice(0, SCENARIOS)
    .map((scenario, number) => ({ ...scenario, id: String(number) }));

  const { results } = runScenarios(team, scenarios);
  if (results.some(({ passed }) => !passed)) throw new Error(`A scenario of ${name} failed.`);
  const visits = results.reduce((sum, { run }) => sum + run.route.length, 0) / SCENARIOS;
  const typical = (work: () => unknown): number =>
    median(Array.from({ length: RUNS }, () => elapsed(work)));
  const value = typical(() => runScenarios(team, scenarios));
  return {
    what: `${SCENARIOS.toLocaleString("en")} scenarios on ${name}, ${visits.toFixed(1)} visits each`,
    unit: "ms",
    value,
    beside: {
      what: "writing their results as JSON",
      value: typical(() => JSON.stringify(results)),
    },
    aim: { text: "under 1 s", met: value < SCENARIOS_AIM_MS },
  };
}

function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}
