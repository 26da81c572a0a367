import type { AnswerField, Answers } from "@/lib/agent/answers";

/** Asked only where a wrong guess would change the agent. */
export interface OpenQuestion {
  id: string;
  question: string;
  background: string;
  /** Every option sets the same fields, and no other question sets those. */
  options: { label: string; change: Partial<Answers> }[];
  /** The index of the option that the proposal's answers already hold. */
  recommended: number;
}

export interface Proposal {
  answers: Answers;
  /** Why each field holds what it does, in English like the rest of the interface. */
  reasons: Partial<Record<AnswerField, string>>;
  questions: OpenQuestion[];
  /** At most three blueprints that do much the same job. */
  blueprints: { id: string; title: string; job: string }[];
}

/** What the live agents already use. */
export interface Roster {
  names: readonly string[];
  tags: readonly string[];
}
