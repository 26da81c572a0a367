import type { Language } from "@/lib/agent/vocabulary";

export type ActionKind =
  | "review"
  | "write"
  | "calculate"
  | "analyse"
  | "build"
  | "fix"
  | "test"
  | "research"
  | "triage"
  | "plan"
  | "monitor"
  | "translate"
  | "summarise"
  | "answer"
  | "design"
  | "teach"
  | "extract"
  | "advise";

/** How a kind of work is done well in any field. `{subject}` stands for what it is done to. */
export interface Craft {
  /** Stands in for a subject that the sentence does not give. */
  subject: string;
  personality: string;
  capabilities: { title: string; detail: string }[];
  rules: { rule: string; reason: string }[];
  workflow: string[];
  /** `{thing}` is the subject in the singular. */
  output: string;
  success: string[];
}

export interface Action extends Record<Language, Craft> {
  /** Ends the agent's name. */
  role: string;
  tag: string;
  /** What it needs besides reading. */
  needs: string[];
}
