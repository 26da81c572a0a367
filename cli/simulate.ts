import { readTeam } from "@/lib/formats/team/team-content";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { listOf } from "@/lib/rules/wording";
import { jsonRecord } from "@/lib/team/blanks";
import { generateScenarios } from "@/lib/team/dry-run/generate-scenarios";
import { loadFigures } from "@/lib/team/dry-run/load-figures";
import { runScenarios } from "@/lib/team/dry-run/run-scenarios";
import { type Scenario, scenarioSchema } from "@/lib/team/scenario";
import type { Team } from "@/lib/team/team";
import { failureReport, type Report, statusOf } from "./output/report";
import { simulationLines } from "./output/simulation-lines";
import { readSources, type SourceOptions } from "./read-sources";

interface Options extends SourceOptions {
  input?: string;
}

export async function simulate(path: string, options: Options): Promise<Report> {
  const given = options.input === undefined ? ok(null) : scenarioOn(options.input);
  if (!given.ok) return failureReport(given.error);
  const found = await teamAt(path, options);
  if (!found.ok) return failureReport(found.error);

  const team = found.value;
  const own = given.value ? [given.value] : team.scenarios;
  const source = given.value ? "input" : own.length > 0 ? "team" : "generated";
  const { results, coverage } = runScenarios(team, own.length > 0 ? own : generateScenarios(team));
  const scenarios = results.map(({ scenario, run, passed, difference }) => ({
    name: scenario.name || scenario.id,
    route: run.route,
    escalations: run.escalations,
    outcome: run.outcome,
    passed,
    ending: run.ending,
    difference,
    ...(given.value && { events: run.events }),
  }));
  const load = loadFigures(team)?.figures ?? [];
  return {
    status: statusOf({ usable: 1, problems: results.filter(({ passed }) => !passed).length }),
    json: { source, scenarios, coverage, load },
    lines: () => simulationLines({ team, source, results, coverage, load }),
  };
}

function scenarioOn(text: string): Result<Scenario> {
  const remedy = `Give an object between single quotes, such as --input '{"lead":{"score":80}}'.`;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return fail("invalid", `The input is not JSON. ${String(error)}.`, remedy);
  }
  if (depthOf(value) > LIMITS.nesting) {
    return fail("limit", `The input is nested more than ${LIMITS.nesting} levels deep.`, remedy);
  }
  const input = jsonRecord.safeParse(value);
  if (!input.success) return fail("invalid", "The input is not a JSON object.", remedy);
  return ok(scenarioSchema.parse({ id: "input", name: "The given input", input: input.data }));
}

function depthOf(value: unknown): number {
  let depth = 0;
  for (let level = [value]; level.length > 0; depth++) {
    level = level.flatMap((part) => (typeof part === "object" && part ? Object.values(part) : []));
  }
  return depth - 1;
}

async function teamAt(path: string, options: SourceOptions): Promise<Result<Team>> {
  const { teams, errors } = await readSources([path], options);
  const [first, second] = teams;
  if (first && second) {
    const labels = listOf(teams.map(({ label }) => label));
    return fail("invalid", `There are ${teams.length} teams here: ${labels}.`, "Name one of them.");
  }
  if (first) return ok(readTeam(first.content).team);
  const [error] = errors;
  return fail(
    "unreadable",
    `No team can be read from ${path}.`,
    error
      ? `${error.path}:${error.line}: ${error.message}`
      : "Name a team's file or folder, such as agent-team/team-config.yaml.",
  );
}
