import { SEVERITIES, type Severity } from "@/lib/rules/finding";
import { ROSTER_TOKEN_BUDGET, type RosterCost } from "@/lib/rules/roster-budget";
import { clip } from "@/lib/text/clip";
import { plural } from "@/lib/text/plural";
import { type FileFinding, fullMessage } from "../file-finding";
import { summaryLine } from "./file-lines";
import { gatherRepeats } from "./gather-repeats";
import { type Line, paragraphs, type Tone, toned } from "./line";
import { table } from "./table";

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
    gatherRepeats(findings, fullMessage).flatMap((group, position) => [
      ...(position > 0 ? [[]] : []),
      ...linesOf(group),
    ]),
    rosterLines(roster),
    [summaryLine(summary, skipped)],
  );
}

/** Findings that say the same: every place, and then the message once. */
function linesOf(group: readonly [FileFinding, ...FileFinding[]]): Line[] {
  const [{ message, remedy }] = group;
  const places = group.map(({ path, line, column, rule, severity, fixable }) => [
    toned(SEVERITY_TONES[severity], severity.padEnd(SEVERITY_WIDTH)),
    toned("bold", `${path}:${line}:${column}`),
    toned("dim", `  ${rule}${fixable ? " (fixable)" : ""}`),
  ]);
  return [...places, [INDENT, message], ...(remedy ? [[INDENT, toned("dim", remedy)]] : [])];
}

function rosterLines({ tokens, worst }: RosterCost): Line[] {
  if (worst.length < 2) return [];
  const budget = plural(ROSTER_TOKEN_BUDGET, "token");
  const cost = `The descriptions cost about ${plural(tokens, "token")} a request. The budget is ${budget}.`;
  const rows = worst.map((agent) => [
    `  ${clip(agent.name, 40)}`,
    plural(agent.tokens, "token"),
    toned("dim", agent.label),
  ]);
  return [
    [toned(tokens < ROSTER_TOKEN_BUDGET ? "dim" : "yellow", cost), " The costliest:"],
    ...table(rows),
  ];
}
