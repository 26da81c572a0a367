import type { AnswerField, Answers } from "@/lib/agent/answers";
import type { Capability } from "@/lib/catalog/capability";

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
}

/** What the studio already has. */
export interface Roster {
  names: readonly string[];
  tags: readonly string[];
  catalog?: readonly Capability[];
}
