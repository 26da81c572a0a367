import { positionAt } from "@/lib/text/span";
import { type Finding, inTextOrder, SEVERITIES, type Severity } from "./finding";
import { spanOfField } from "./locate";
import { PROFILES, RULES } from "./profiles";
import { MAX_FINDINGS_PER_RULE, type Problem, type Rule, type Subject } from "./rule";
import { redactSecrets } from "./secrets";
import type { RuleSettings } from "./settings";

interface Report {
  rule: Rule;
  problem: Problem;
  severity: Severity;
}

export function runRules(subject: Subject, settings: RuleSettings): Finding[] {
  // A rule that is off still runs, or the rules that yield to it would say the same thing again.
  const reports = RULES.filter((rule) => applies(rule, subject)).flatMap((rule) =>
    rule
      .check(subject)
      .slice(0, MAX_FINDINGS_PER_RULE)
      .map((problem) => ({ rule, problem, severity: problem.severity ?? rule.severity })),
  );
  return reports
    .filter((report) => !isExplained(report, reports))
    .flatMap((report) => toFinding(report, subject, settings) ?? [])
    .sort(inTextOrder);
}

function applies(rule: Rule, { reading, format, profiles }: Subject): boolean {
  if (reading.failure && rule.judges !== "text") return false;
  const binding = rule.judges === "agent" ? profiles : [format.id];
  return binding.some((profile) => PROFILES[profile].includes(rule));
}

function isExplained({ rule, problem, severity }: Report, reports: Report[]): boolean {
  const isFileError = (other: Report) =>
    !other.rule.lastResort && other.rule.judges === "file" && other.severity === "error";
  if (rule.lastResort && reports.some(isFileError)) return true;
  return reports.some(
    (other) =>
      rule.yieldsTo?.includes(other.rule.id) &&
      (problem.field === null || problem.field === other.problem.field) &&
      SEVERITIES.indexOf(other.severity) <= SEVERITIES.indexOf(severity),
  );
}

function toFinding(report: Report, subject: Subject, settings: RuleSettings): Finding | null {
  const { rule, problem } = report;
  const severity = settings[rule.id] ?? report.severity;
  if (severity === "off") return null;
  const span = problem.span ?? spanOfField(subject, problem.field);
  return {
    rule: rule.id,
    severity,
    message: redactSecrets(problem.message),
    remedy: problem.remedy,
    field: problem.field,
    start: positionAt(subject.file.text, span.start),
    end: positionAt(subject.file.text, span.end),
    fix: problem.fix ?? null,
  };
}
