import { positionAt } from "@/lib/text/span";
import type { Finding } from "./finding";
import { spanOfField } from "./locate";
import { PROFILES } from "./profiles";
import type { Problem, Rule, Subject } from "./rule";
import { RULES } from "./rules";
import type { RuleSettings } from "./settings";

/** Past this many, more of the same helps nobody, and placing each one costs a pass of the text. */
const MAX_FINDINGS_PER_RULE = 25;

interface Report {
  rule: Rule;
  problem: Problem;
}

export function runRules(subject: Subject, settings: RuleSettings): Finding[] {
  // A rule that is off still runs, or the rules that yield to it would say the same thing again.
  const reports = RULES.filter((rule) => applies(rule, subject)).flatMap((rule) =>
    rule
      .check(subject)
      .slice(0, MAX_FINDINGS_PER_RULE)
      .map((problem) => ({ rule, problem })),
  );
  return reports
    .filter((report, index) => !isExplained(report, reports, index))
    .flatMap((report) => toFinding(report, subject, settings) ?? [])
    .sort((a, b) => a.start.line - b.start.line || a.start.column - b.start.column);
}

function applies(rule: Rule, { reading, format, profiles }: Subject): boolean {
  if (reading.failure && rule.judges !== "text") return false;
  const binding = rule.judges === "agent" ? profiles : [format.id];
  return binding.some((profile) => PROFILES[profile].includes(rule));
}

function isExplained({ rule, problem }: Report, reports: Report[], index: number): boolean {
  const { yieldsTo } = rule;
  if (!yieldsTo) return false;
  if (yieldsTo === "any-error") {
    return reports.slice(0, index).some((other) => other.rule !== rule && isHostError(other));
  }
  return reports.some(
    (other) => yieldsTo.includes(other.rule.id) && other.problem.field === problem.field,
  );
}

function isHostError({ rule, problem }: Report): boolean {
  return rule.judges === "file" && (problem.severity ?? rule.severity) === "error";
}

function toFinding(
  { rule, problem }: Report,
  subject: Subject,
  settings: RuleSettings,
): Finding | null {
  const severity = settings[rule.id] ?? problem.severity ?? rule.severity;
  if (severity === "off") return null;
  const span = problem.span ?? spanOfField(subject, problem.field);
  return {
    rule: rule.id,
    severity,
    message: problem.message,
    remedy: problem.remedy,
    field: problem.field,
    start: positionAt(subject.file.text, span.start),
    end: positionAt(subject.file.text, span.end),
    fix: problem.fix ?? null,
  };
}
