import type { FileError } from "@/lib/formats/source-file";
import type { Finding, Severity } from "@/lib/rules/finding";

/** A finding as `check` reports it: in a file, with positions that count from 1. */
export interface FileFinding {
  path: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  rule: string;
  severity: Severity;
  message: string;
  /** Null when the message holds the remedy. */
  remedy: string | null;
  /** Whether `--fix` mends it. */
  fixable: boolean;
}

export interface RuleSummary {
  id: string;
  severity: Severity;
  title: string;
  why: string;
}

/** What goes wrong on the disk, where the rules, which see only text, cannot look. */
export const DISK_RULES = {
  unreadable: {
    id: "file-not-read",
    severity: "error",
    title: "The file can be read as a definition",
    why: "A file that is missing, too large or not a definition goes unchecked.",
  },
  unwritable: {
    id: "fix-not-written",
    severity: "warning",
    title: "Fixes can be written back",
    why: "A file that is read-only or inside a zip keeps the faults that --fix would mend.",
  },
} as const satisfies Record<string, RuleSummary>;

export function findingIn(path: string, finding: Finding): FileFinding {
  const { rule, severity, message, remedy, start, end, fix } = finding;
  return {
    path,
    line: start.line,
    column: start.column,
    endLine: end.line,
    endColumn: end.column,
    rule,
    severity,
    message,
    remedy,
    fixable: fix?.safe ?? false,
  };
}

export function diskFinding(rule: RuleSummary, { path, line, message }: FileError): FileFinding {
  return {
    path,
    line,
    column: 1,
    endLine: line,
    endColumn: 1,
    rule: rule.id,
    severity: rule.severity,
    message,
    remedy: null,
    fixable: false,
  };
}

/** Cause and remedy together, for readers that show one message and nothing else. */
export function fullMessage({ message, remedy }: FileFinding): string {
  return remedy ? `${message} ${remedy}` : message;
}
