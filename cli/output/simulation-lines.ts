import type { LoadFigure } from "@/lib/team/dry-run/load-figures";
import { routeInWords } from "@/lib/team/dry-run/route-in-words";
import type { RuleRef } from "@/lib/team/dry-run/run";
import {
  describeCoverage,
  type ScenarioResult,
  type ScenarioResults,
} from "@/lib/team/dry-run/run-scenarios";
import { findMember, type Team } from "@/lib/team/team";
import { calledBy } from "@/lib/team/titles";
import { plural } from "@/lib/text/plural";
import type { Confirmation } from "../confirm-routes";
import { summaryLine } from "./file-lines";
import { type Line, paragraphs, toned } from "./line";
import { table } from "./table";

interface Simulation extends ScenarioResults {
  team: Team;
  source: "input" | "team" | "generated";
  load: readonly LoadFigure[];
  confirmation: Confirmation | null;
}

const INDENT = " ".repeat("pass  ".length);

export function simulationLines(simulation: Simulation): Line[] {
  const { confirmation } = simulation;
  return paragraphs(runLines(simulation), confirmation ? [confirmationLine(confirmation)] : []);
}

function confirmationLine({ confirmed, written }: Confirmation): Line {
  if (confirmed === 0) return summaryLine(["No route was left to confirm"]);
  return summaryLine([
    `${plural(confirmed, "route")} confirmed, and saved in ${written.join(", ")}`,
  ]);
}

function runLines({ team, source, results, coverage, load }: Simulation): Line[] {
  if (source === "input") {
    const events = results.flatMap(({ run }) => run.events);
    const story = events.map(({ atSeconds, text }) => [toned("dim", `${atSeconds} s`), text]);
    return paragraphs(table(story), results.map(routeLine));
  }
  const failed = results.filter(({ passed }) => !passed).length;
  const summary = [
    plural(results.length, source === "generated" ? "generated scenario" : "scenario"),
    failed > 0 ? `${failed} failed` : "none failed",
    `covering ${describeCoverage(coverage)}`,
  ];
  return paragraphs(
    results.flatMap(resultLines),
    coverage.uncovered.map((rule) => [toned("yellow", "not covered  "), describeRule(team, rule)]),
    table(load.map(({ label, value, arithmetic }) => [label, value, toned("dim", arithmetic)])),
    [summaryLine(summary)],
  );
}

function resultLines(result: ScenarioResult): Line[] {
  const { scenario, passed, difference } = result;
  return [
    [passed ? toned("green", "pass  ") : toned("red", "fail  "), scenario.name || scenario.id],
    [INDENT, ...routeLine(result)],
    ...(difference === null ? [] : [[INDENT, toned(passed ? "yellow" : "red", difference)]]),
  ];
}

function routeLine({ run, passed }: ScenarioResult): Line {
  const calls = run.called.length > 0 ? `, calling in ${run.called.join(", ")}` : "";
  return [
    toned("cyan", routeInWords(run) || "no member"),
    toned(passed ? "dim" : "red", `  ${run.outcome}${calls}`),
  ];
}

function describeRule(team: Team, { member, list, index }: RuleRef): string {
  const rule = findMember(team, member)?.[list][index];
  const verb = list === "handoffs" ? "hands to" : "calls in";
  return `${member} ${verb} ${rule && "person" in rule ? calledBy(rule) : rule?.target}${rule?.condition ? ` when ${rule.condition}` : ""}`;
}
