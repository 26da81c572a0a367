import { targetsOf } from "@/lib/formats/agent-content";
import type { AgentContent, TeamContent } from "@/lib/formats/content";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { checkContent } from "@/lib/rules/check";
import type { Finding } from "@/lib/rules/finding";
import { checkTeam } from "@/lib/rules/team/check-team";
import { plural } from "@/lib/text/plural";
import type { GateResult, GateSubject } from "./gate";

const HARD_RULES = ["secret"];

/** Passes when the profiles of the agent's target formats find no error. */
export function agentRulesGate(subject: GateSubject<AgentContent>): GateResult {
  const { content, others, settings } = subject;
  const labels = targetsOf(content).map((target) => FORMAT_LABELS[target]);
  const scope = new Intl.ListFormat("en-GB").format(labels);
  return rulesResult(checkContent(content, { others, settings }), scope);
}

export function teamRulesGate({ content, settings }: GateSubject<TeamContent>): GateResult {
  return rulesResult(checkTeam(content, { settings }), "teams");
}

function rulesResult(findings: readonly Finding[], scope: string): GateResult {
  const errors = findings.filter(({ severity }) => severity === "error");
  const count = errors.length === 0 ? "No errors" : plural(errors.length, "error");
  return {
    gate: "rules",
    title: "Rules",
    required: true,
    status: errors.length === 0 ? "pass" : "fail",
    breach: errors.some(({ rule }) => HARD_RULES.includes(rule)),
    summary: `${count} under the rules for ${scope}.`,
    findings: findings.map(({ rule, severity, message, remedy, start, file }) => ({
      rule,
      severity,
      message,
      remedy,
      line: start.line,
      file,
    })),
  };
}
