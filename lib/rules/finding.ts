import type { AgentChange } from "@/lib/agent/agent";
import type { Encoding } from "@/lib/formats/source-file";
import type { TeamChange } from "@/lib/team/team-path";
import type { Position, TextEdit } from "@/lib/text/span";

export const SEVERITIES = ["error", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

export type Fix = {
  /** The label of its button: "Quote the description". */
  title: string;
  /** Safe fixes keep the author's meaning, and `check --fix` applies them unasked. */
  safe: boolean;
} & (
  | { kind: "text"; edits: TextEdit[] }
  | { kind: "field"; change: AgentChange }
  | { kind: "encoding"; encoding: Encoding }
  | { kind: "team"; changes: TeamChange[] }
);

export interface Finding {
  rule: string;
  severity: Severity;
  message: string;
  remedy: string;
  /** The form field that it stands beside, or null when it is about the file as a whole. */
  field: string | null;
  /** Which of a team's files the positions are in. Left out, it is the definition. */
  file?: string;
  start: Position;
  end: Position;
  fix: Fix | null;
}

export function inTextOrder(a: Finding, b: Finding): number {
  return a.start.line - b.start.line || a.start.column - b.start.column;
}
