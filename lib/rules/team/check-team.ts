import type { TeamContent } from "@/lib/formats/content";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { readTeam } from "@/lib/formats/team/team-content";
import { LIMITS } from "@/lib/limits";
import type { Team } from "@/lib/team/team";
import { fieldName } from "@/lib/team/team-path";
import { positionAt } from "@/lib/text/span";
import { type Finding, inTextOrder, SEVERITIES } from "../finding";
import { MAX_FINDINGS_PER_RULE } from "../rule";
import { redactSecrets } from "../secrets";
import type { RuleSettings } from "../settings";
import { memberLimit } from "./checks/member-limit";
import { valueMisread } from "./checks/value-misread";
import { TEXT_RULES, teamRulesFor } from "./team-profiles";
import type { TeamProblem, TeamRule, TeamSubject } from "./team-rule";

export interface TeamCheckOptions {
  settings?: RuleSettings;
  /** The team's own format, unless given. */
  profiles?: readonly AnyFormatId[];
}

const TOP = { line: 1, column: 1 };

/** The findings on a team's files, file by file and in the order of the text. */
export function checkTeam(content: TeamContent, options: TeamCheckOptions = {}): Finding[] {
  const reading = readTeam(content);
  const profiles = options.profiles?.length ? options.profiles : [content.format];
  const rank = ({ file }: Finding) => content.files.findIndex(({ path }) => path === file);
  return runTeamRules({ team: reading.team, content, reading, profiles }, options).sort(
    (a, b) => rank(a) - rank(b) || inTextOrder(a, b),
  );
}

/** The findings on a team that has no files yet, the gravest first. */
export function checkTeamModel(team: Team, options: TeamCheckOptions = {}): Finding[] {
  const profiles = options.profiles?.length ? options.profiles : (["muster"] as const);
  return runTeamRules({ team, content: null, reading: null, profiles }, options).sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
}

function runTeamRules(subject: TeamSubject, { settings = {} }: TeamCheckOptions): Finding[] {
  return rulesThatApply(subject).flatMap((rule) => {
    const level = settings[rule.id];
    if (level === "off") return [];
    return rule
      .check(subject)
      .filter((problem) => !isExplained(rule, problem, subject))
      .slice(0, MAX_FINDINGS_PER_RULE)
      .map((problem) => ({
        rule: rule.id,
        severity: level ?? problem.severity ?? rule.severity,
        message: redactSecrets(problem.message),
        remedy: redactSecrets(problem.remedy),
        field: fieldName(problem.path) || null,
        ...positionsOf(problem, subject),
        fix: problem.fix ?? null,
      }));
  });
}

function rulesThatApply({ team, reading, profiles }: TeamSubject): readonly TeamRule[] {
  if (reading?.failure) return TEXT_RULES;
  if (team.members.length > LIMITS.members) return [...TEXT_RULES, memberLimit];
  return teamRulesFor(profiles);
}

/** A part that could not be read is blank, and to call it missing too would say one thing twice. */
function isExplained(rule: TeamRule, problem: TeamProblem, { reading }: TeamSubject): boolean {
  if (rule === valueMisread || TEXT_RULES.includes(rule)) return false;
  const gravity = SEVERITIES.indexOf(problem.severity ?? rule.severity);
  return (reading?.problems ?? []).some(
    ({ path, severity }) =>
      path &&
      fieldName(path) === fieldName(problem.path) &&
      SEVERITIES.indexOf(severity) <= gravity,
  );
}

function positionsOf(
  { place, path, within }: TeamProblem,
  { content, reading }: TeamSubject,
): Pick<Finding, "file" | "start" | "end"> {
  if (!content || !reading) return { start: TOP, end: TOP };
  const { file, span } = place ?? reading.locate(path, within);
  const text = content.files.find((source) => source.path === file)?.text ?? "";
  return { file, start: positionAt(text, span.start), end: positionAt(text, span.end) };
}
