import { fail, ok, type Result } from "@/lib/result";
import type { RosterAgent } from "@/lib/routing/router";
import type { MethodOptions } from "./options";
import { paragraphs } from "./output/line";
import { failureReport, type Report, statusOf } from "./output/report";
import { caseLines, judgementLine, promptLines } from "./output/route-lines";
import { methodLines, nothingReport, remarkLines } from "./output/routing-lines";
import type { SourceOptions } from "./read-sources";
import type { Reading } from "./routing/input-file";
import { judgeRoutes, type RouteResult } from "./routing/judge-routes";
import { withExamples } from "./routing/read-examples";
import { readRosterPaths } from "./routing/read-roster-paths";
import { type RouteCase, readRouteCases } from "./routing/read-route-cases";
import { withRouter } from "./routing/with-router";

const RANKED = 5;

interface Options extends SourceOptions, MethodOptions {
  prompt?: string;
  cases?: string;
  examples?: string;
  maxFailures: number;
}

export async function route(path: string, options: Options): Promise<Report> {
  const { value: agents, ...read } = await readRosterPaths([path], options);
  if (agents.length === 0) {
    return nothingReport("No agent was found.", "Name their folder, or a JSON list.", read);
  }
  const roster = options.examples
    ? await withExamples(agents, options.examples)
    : ok({ value: agents, errors: [], warnings: [] });
  if (!roster.ok) return failureReport(roster.error);
  const cases = await casesOf(options, agents);
  if (!cases.ok) return failureReport(cases.error);

  const readings = [read, roster.value, cases.value];
  const errors = readings.flatMap((reading) => reading.errors);
  const remarks = { errors, warnings: readings.flatMap(({ warnings }) => warnings) };
  const prompts = cases.value.value.map(({ prompt }) => prompt);
  if (prompts.length === 0) {
    const remedy = 'Write each on a line, as `{"prompt": "…", "expected": "name"}`.';
    return nothingReport("No case was found.", remedy, remarks);
  }
  const routed = await withRouter(options, (router) =>
    router.route(roster.value.value, prompts, { ranked: RANKED }),
  );
  if (!routed.ok) return failureReport(routed.error);

  const { used, answer } = routed.value;
  const judgement = judgeRoutes(cases.value.value, answer);
  const { results, failed } = judgement;
  const problems = errors.length + Math.max(0, failed - options.maxFailures);
  return {
    status: statusOf({ usable: results.length, problems }),
    json: { ...used, ...judgement, results: results.map(toJson), ...remarks },
    lines: () =>
      options.cases
        ? paragraphs(results.flatMap(caseLines), remarkLines(remarks), [
            judgementLine(judgement, errors.length),
            ...methodLines(used),
          ])
        : paragraphs(remarkLines(remarks), [...results.flatMap(promptLines), ...methodLines(used)]),
  };
}

async function casesOf(
  { prompt, cases }: Options,
  roster: readonly RosterAgent[],
): Promise<Result<Reading<RouteCase[]>>> {
  if (cases) return readRouteCases(cases, new Set(roster.map(({ name }) => name)));
  if (prompt) return ok({ value: [{ prompt }], errors: [], warnings: [] });
  return fail("invalid", "There is nothing to route.", "Add --prompt TEXT or --cases FILE.");
}

function toJson({ prompt, ranking, chosen, expected, passed }: RouteResult): object {
  return {
    prompt,
    ranking: ranking.map(({ name }) => name),
    chosen,
    expected,
    passed,
    scores: ranking.map(({ score }) => Number(score.toFixed(4))),
    why: ranking[0]?.why ?? null,
  };
}
