import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Severity } from "@/lib/rules/finding";
import { ALL_RULES } from "@/lib/rules/rules";
import { version } from "@/package.json";
import { DISK_RULES, type FileFinding, fullMessage, type RuleSummary } from "../file-finding";

const LEVELS: Record<Severity, string> = { error: "error", warning: "warning", info: "note" };
const WORKING_FOLDER = "SRCROOT";

/** The findings as a SARIF 2.1.0 log, which code-scanning services show beside the lines. */
export function toSarif(findings: readonly FileFinding[]): object {
  const rules: RuleSummary[] = [...ALL_RULES, ...Object.values(DISK_RULES)];
  const ruleIds = rules.map(({ id }) => id);
  const workingFolder = pathToFileURL(path.join(process.cwd(), path.sep)).href;
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Muster", version, rules: rules.map(toDescriptor) } },
        originalUriBaseIds: { [WORKING_FOLDER]: { uri: workingFolder } },
        columnKind: "utf16CodeUnits",
        results: findings.map((finding) => toResult(finding, ruleIds.indexOf(finding.rule))),
      },
    ],
  };
}

function toDescriptor({ id, title, why, severity }: RuleSummary): object {
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: why },
    help: { text: why },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

function toResult(finding: FileFinding, ruleIndex: number): object {
  const { line: startLine, column: startColumn, endLine, endColumn } = finding;
  const physicalLocation = {
    artifactLocation: locationOf(finding.path),
    region: { startLine, startColumn, endLine, endColumn },
  };
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: LEVELS[finding.severity],
    message: { text: fullMessage(finding) },
    locations: [{ physicalLocation }],
    properties: { fixable: finding.fixable },
  };
}

function locationOf(file: string): object {
  if (path.isAbsolute(file)) return { uri: pathToFileURL(file).href };
  return { uri: file.split("/").map(encodeURIComponent).join("/"), uriBaseId: WORKING_FOLDER };
}
