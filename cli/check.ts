import { type AnyFormatId, isAgentFormat } from "@/lib/formats/format-id";
import { describeFailure, ok } from "@/lib/result";
import { type CheckOptions, checkAll, rosterCosts } from "@/lib/rules/check";
import { findConfig } from "@/lib/server/disk/find-config";
import { fixFile } from "@/lib/server/disk/fix-file";
import { DISK_RULES, diskFinding, type FileFinding, findingIn, fullMessage } from "./file-finding";
import { checkLines } from "./output/check-lines";
import { progress } from "./output/progress";
import { failureReport, type Report, statusOf } from "./output/report";
import { readSources, type Source, type SourceOptions } from "./read-sources";

interface Options extends SourceOptions {
  profile?: AnyFormatId;
  fix?: boolean;
  sarif?: boolean;
  config?: string;
}

interface Mending {
  sources: Source[];
  fixed: string[];
  findings: FileFinding[];
}

/** Settings, SARIF and teams each need the team rules, which are loaded only then. */
export async function check(paths: readonly string[], options: Options): Promise<Report> {
  const configFile = options.config ?? findConfig(process.cwd());
  const config =
    configFile === null
      ? ok({ rules: undefined })
      : (await import("@/lib/server/disk/read-config")).readConfig(configFile);
  if (!config.ok) return failureReport(config.error);
  const { profile, fix = false } = options;
  const settings = config.value.rules;
  // A team's format says nothing of an agent that stands alone.
  const rules = { profiles: profile && isAgentFormat(profile) ? [profile] : undefined, settings };

  const read = await readSources(paths, options);
  const { found, broken, errors, skipped, archived } = read;
  const bundles = [...read.teams, ...read.brokenTeams];
  const teams =
    bundles.length > 0
      ? (await import("./check-teams")).checkTeams(bundles, { profile, settings, fix, archived })
      : { files: 0, fixed: [], findings: [] };
  const decoded = [
    ...found,
    ...broken.flatMap(({ error, content }) => (content ? [{ label: error.path, content }] : [])),
  ];
  const mending: Mending = fix
    ? mend(decoded, archived, rules)
    : { sources: decoded, fixed: [], findings: [] };
  const { sources } = mending;
  const fixed = [...mending.fixed, ...teams.fixed];

  const results = checkAll(sources, rules);
  const ruleFindings = sources
    .flatMap(({ label }, position) =>
      (results[position] ?? []).map((finding) => findingIn(label, finding)),
    )
    .concat(teams.findings);
  // The rules say more about a broken file than its reader can, so they speak first.
  const explained = new Set([...fixed, ...ruleFindings.filter(isError).map(({ path }) => path)]);
  const unread = errors
    .filter(({ path }) => !explained.has(path))
    .map((error) => diskFinding(DISK_RULES.unreadable, error));
  const findings = [...unread, ...mending.findings, ...ruleFindings].sort(byPlace);

  const files = found.length + broken.length + teams.files;
  const roster = rosterCosts(sources)[0]?.cost ?? { tokens: 0, worst: [] };
  const result = { files, findings, fixed, skipped, roster };
  const plain = findings.map((finding) => ({ ...finding, message: fullMessage(finding) }));
  return {
    status: statusOf({ usable: files, problems: findings.filter(isError).length }),
    json: options.sarif
      ? (await import("./output/sarif")).toSarif(findings)
      : { ...result, findings: plain },
    lines: () => checkLines(result),
  };
}

function mend(sources: Source[], archived: ReadonlySet<string>, rules: CheckOptions): Mending {
  const onProgress = progress("Fixing");
  const fixed: string[] = [];
  const findings: FileFinding[] = [];
  const mended = sources.map(({ label, content }, position) => {
    onProgress(position + 1, sources.length);
    const isArchived = archived.has(content.files[0].path);
    const result = fixFile({ content, isArchived }, { ...rules, label });
    if (!result.ok) {
      const error = { path: label, line: 1, message: describeFailure(result.error) };
      findings.push(diskFinding(DISK_RULES.unwritable, error));
    } else if (result.value) fixed.push(label);
    return { label, content: (result.ok && result.value) || content };
  });
  return { sources: mended, fixed, findings };
}

function isError({ severity }: FileFinding): boolean {
  return severity === "error";
}

function byPlace(a: FileFinding, b: FileFinding): number {
  if (a.path !== b.path) return a.path < b.path ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}
