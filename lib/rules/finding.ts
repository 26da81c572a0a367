import type { AgentChange, AgentField } from "@/lib/agent/agent";
import type { Encoding } from "@/lib/formats/source-file";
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
);

export interface Finding {
  rule: string;
  severity: Severity;
  message: string;
  remedy: string;
  /** The form field that it stands beside, or null when it is about the file as a whole. */
  field: AgentField | null;
  start: Position;
  end: Position;
  fix: Fix | null;
}
