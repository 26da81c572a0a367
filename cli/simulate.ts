import { isTooDeep } from "@/lib/formats/nesting";
import { readTeam } from "@/lib/formats/team/team-content";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { listOf, quote } from "@/lib/rules/wording";
import { jsonRecord } from "@/lib/team/blanks";
import { allScenarios } from "@/lib/team/dry-run/confirm";
import { fingerprint } from "@/lib/team/dry-run/fingerprint";
import { loadFigures } from "@/lib/team/dry-run/load-figures";
import { runScenarios } from "@/lib/team/dry-run/run-scenarios";
import { type Scenario, scenarioSchema } from "@/lib/team/scenario";
import type { Team } from "@/lib/team/team";
import { confirmRoutes, isConfirmable } from "./confirm-routes";
import { failureReport, type Report, statusOf } from "./output/report";
import { simulationLines } from "./output/simulation-lines";
import { readSources, type SourceOptions, type TeamSource } from "./read-sources";

interface Options extends SourceOptions {
  input?: string;
  confirm?: boolean;
}

export async function simulate(path: string, options: Options): Promise<Report> {
  const given = options.input === undefined ? ok(null) : scenarioOn(options.input);
  if (!given.ok) return failureReport(given.error);
  const found = await teamAt(path, options);
  if (!found.ok) return failureReport(found.error);

  const { team } = readTeam(found.value.content);
  const source = given.value ? "input" : team.scenarios.length > 0 ? "team" : "generated";
  const ran = runScenarios(team, scenariosToRun(team, given.value, options));
  const saved = options.confirm ? confirmRoutes(found.value, ran.results) : ok(null);
  if (!saved.ok) return failureReport(saved.error);

  const confirmation = saved.value;
  // A route that has just been confirmed passes, and keeps its difference as what has changed.
  const results = ran.results.map((result) =>
    confirmation && isConfirmable(result) ? { ...result, passed: true } : result,
  );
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
  const { coverage } = ran;
  const load = loadFigures(team)?.figures ?? [];
  return {
    status: statusOf({ usable: 1, problems: results.filter(({ passed }) => !passed).length }),
    json: { source, scenarios, coverage, load, ...confirmation },
    lines: () => simulationLines({ team, source, results, coverage, load, confirmation }),
  };
}

function scenariosToRun(team: Team, given: Scenario | null, { confirm }: Options): Scenario[] {
  if (given) return [(confirm && team.scenarios.find(({ id }) => id === given.id)) || given];
  return confirm || team.scenarios.length === 0 ? allScenarios(team) : team.scenarios;
}

function scenarioOn(text: string): Result<Scenario> {
  const remedy = `Give an object between single quotes, such as --input '{"lead":{"score":80}}'.`;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return fail("invalid", `The input is not JSON. ${String(error)}.`, remedy);
  }
  if (isTooDeep(value)) {
    return fail("limit", `The input is nested more than ${LIMITS.nesting} levels deep.`, remedy);
  }
  const input = jsonRecord.safeParse(value);
  if (!input.success) return fail("invalid", "The input is not a JSON object.", remedy);
  const data = JSON.stringify(input.data);
  const id = `custom-${fingerprint(data).slice(0, 10)}`;
  return ok(scenarioSchema.parse({ id, name: `The input ${quote(data)}`, input: input.data }));
}

async function teamAt(
  path: string,
  options: SourceOptions,
): Promise<Result<TeamSource & { isArchived: boolean }>> {
  const { teams, errors, archived } = await readSources([path], options);
  const [first, second] = teams;
  if (first && second) {
    const labels = listOf(teams.map(({ label }) => label));
    return fail("invalid", `There are ${teams.length} teams here: ${labels}.`, "Name one of them.");
  }
  if (first) {
    return ok({ ...first, isArchived: archived.has(first.root + first.content.files[0].path) });
  }
  const [error] = errors;
  return fail(
    "unreadable",
    `No team can be read from ${path}.`,
    error
      ? `${error.path}:${error.line}: ${error.message}`
      : "Name a team's file or folder, such as agent-team/team-config.yaml.",
  );
}
