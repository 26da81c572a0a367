import type { TeamContent } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import { coverageOf, describeCoverage, runScenarios } from "@/lib/team/dry-run/run-scenarios";
import type { Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import { positionAt } from "@/lib/text/span";
import type { GateResult } from "./gate";

const GATE = { gate: "scenarios", title: "Scenarios", required: true, breach: false };

/** Passes when the team takes every route that a person confirmed, and no scenario shows a fault. */
export function scenariosGate({ content }: { content: TeamContent }): GateResult {
  const { team, failure, locate } = readTeam(content);
  if (failure) {
    const summary = `No scenario can run, because the team cannot be read. ${failure.message}`;
    return { ...GATE, status: "fail", summary, findings: [] };
  }
  const { results } = runScenarios(team, team.scenarios);
  // Taking every rule out of a team must not get it past the scenarios that expect them.
  if (!hasRoutes(team) && results.every(({ scenario, passed }) => passed || !scenario.expected)) {
    const summary = "The team has no handoff, escalation or workflow to run.";
    return { ...GATE, status: "not_applicable", summary, findings: [] };
  }
  const confirmed = results.filter(({ scenario }) => scenario.expected !== null);
  if (confirmed.length === 0) return withoutConfirmed(team);

  const findings = results.flatMap(({ scenario, difference }, index) => {
    if (difference === null) return [];
    const { file, span } = locate(["scenarios", index]);
    const text = content.files.find(({ path }) => path === file)?.text ?? "";
    return {
      rule: scenario.expected ? "scenario-differs" : "scenario-fault",
      severity: "error" as const,
      message: `${scenario.name || scenario.id}: ${difference}`,
      remedy: scenario.expected
        ? "Undo the change to the team, or confirm the new route if it is meant."
        : "Mend the team, or remove the scenario if it cannot happen.",
      line: positionAt(text, span.start).line,
    };
  });
  const count = `${results.length - findings.length} of ${plural(results.length, "scenario")} passed`;
  const coverage = describeCoverage(coverageOf(team, confirmed));
  return {
    ...GATE,
    status: findings.length === 0 ? "pass" : "fail",
    summary: `${count}. The confirmed ones cover ${coverage}.`,
    findings,
  };
}

function hasRoutes({ members, workflows }: Team): boolean {
  return (
    workflows.length > 0 ||
    members.some(({ handoffs, escalations }) => handoffs.length + escalations.length > 0)
  );
}

function withoutConfirmed(team: Team): GateResult {
  const finding = {
    rule: "scenario-unconfirmed",
    severity: "error" as const,
    message: "No scenario is confirmed, so a change to a route would go unnoticed.",
    remedy:
      "Generate scenarios, read their routes, and confirm those that are right. For a team in files, run `muster simulate TEAM --confirm` and import it again.",
    line: 1,
  };
  const coverage = describeCoverage(coverageOf(team, []));
  const summary = `No scenario is confirmed, so ${coverage} are covered.`;
  return { ...GATE, status: "fail", summary, findings: [finding] };
}
