import type { JsonRecord } from "@/lib/formats/json";
import type { Expectation } from "../scenario";

/** The standard envelope. Its keys are spelt as hosts expect them. */
export interface Message {
  from: string;
  to: string;
  type: "request" | "response" | "notification" | "escalation";
  priority: "low" | "medium" | "high" | "critical";
  correlation_id: string;
  timestamp: string;
  payload: { action: string; data: JsonRecord; context: JsonRecord };
  metadata: { attempt: number; timeout_at: string | null; callback: string | null };
}

/** One of a member's handoffs or escalations, by its place in the list. */
export interface RuleRef {
  member: string;
  list: "handoffs" | "escalations";
  index: number;
}

export interface RunEvent {
  kind: "start" | "work" | "handoff" | "step" | "escalation" | "fault" | "retry" | "access" | "end";
  /** Where the work is once this has happened. */
  member: string;
  /** What happened and why, as a sentence. Code stands between backticks. */
  text: string;
  /** For a handoff, the values that decided it: the part of `text` before its "so". */
  reason?: string;
  /** On the run's own clock. */
  atSeconds: number;
  rule: RuleRef | null;
  message: Message | null;
}

export interface Run extends Expectation {
  events: RunEvent[];
  /** For each of `escalations`, the person that it names, or else its target. */
  called: string[];
  /** Why it ended as it did, as a sentence. */
  ending: string;
}

export interface Tally {
  covered: number;
  total: number;
}

export interface Coverage {
  handoffs: Tally;
  escalations: Tally;
  uncovered: RuleRef[];
}
