import { SEVERITIES, type Severity } from "@/lib/rules/finding";
import { ROSTER_TOKEN_BUDGET, type RosterCost } from "@/lib/rules/roster-budget";
import { plural } from "@/lib/text/plural";
import type { FileFinding } from "../file-finding";
import { summaryLine } from "./file-lines";
import { type Line, paragraphs, type Tone, toned } from "./line";

export interface CheckResult {
  files: number;
  findings: readonly FileFinding[];
  fixed: readonly string[];
  skipped: number;
  roster: RosterCost;
}

export const SEVERITY_TONES: Record<Severity, Tone> = {
  error: "red",
  warning: "yellow",
  info: "cyan",
};
const NOUNS: Record<Severity, string> = { error: "error", warning: "warning", info: "note" };
const SEVERITY_WIDTH = "warning  ".length;
const INDENT = " ".repeat(SEVERITY_WIDTH);

export function checkLines({ files, findings, fixed, skipped, roster }: CheckResult): Line[] {
  const counts = SEVERITIES.map((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 && plural(count, NOUNS[severity]);
  });
  const fixable = findings.filter((finding) => finding.fixable).length;
  const summary = [
    `${plural(files, "file")} checked`,
    fixed.length > 0 && `${fixed.length} fixed`,
    ...(findings.length > 0 ? counts : ["no findings"]),
    fixable > 0 && `${fixable} fixable with --fix`,
  ];
  return paragraphs(
    fixed.map((path) => [toned("green", "fixed".padEnd(SEVERITY_WIDTH)), path]),
    findings.flatMap((finding, position) => [...(position > 0 ? [[]] : []), ...linesOf(finding)]),
    files > 1 ? rosterLines(roster) : [],
    [summaryLine(summary, skipped)],
  );
}

function linesOf(finding: FileFinding): Line[] {
  const { path, line, column, rule, severity, message, remedy, fixable } = finding;
  const heading = [
    toned(SEVERITY_TONES[severity], severity.padEnd(SEVERITY_WIDTH)),
    toned("bold", `${path}:${line}:${column}`),
    toned("dim", `  ${rule}${fixable ? " (fixable)" : ""}`),
  ];
  return [heading, [INDENT, message], ...(remedy ? [[INDENT, toned("dim", remedy)]] : [])];
}

function rosterLines({ tokens, worst }: RosterCost): Line[] {
  if (tokens === 0) return [];
  const budget = plural(ROSTER_TOKEN_BUDGET, "token");
  const costliest = worst.slice(0, 3).map((agent) => `${agent.name} (${agent.tokens})`);
  return [
    [
      toned(
        "dim",
        `The descriptions cost about ${plural(tokens, "token")}. The budget is ${budget}.`,
      ),
    ],
    [toned("dim", `The costliest: ${costliest.join(", ")}.`)],
  ];
}
