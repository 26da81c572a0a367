import type { Language } from "@/lib/agent/vocabulary";
import type { Question } from "../discovery";
import type { Subject } from "./read/read-subject";
import type { Reason } from "./team-proposal";
import { type Voice, voiceOf } from "./voice";

/** What every part of the design shares: how to word things, and where to explain itself. */
export interface Notebook extends Voice {
  /** How people are reached, where a constraint does not say. */
  channel: string;
  reasons: Reason[];
  advice: string[];
  explain(subject: string, question: Question, answer: string, because: string): void;
  advise(advice: string): void;
}

export function openNotebook(language: Language, subject: Subject, channel: string): Notebook {
  const reasons: Reason[] = [];
  const advice: string[] = [];
  return {
    ...voiceOf(language, subject),
    channel,
    reasons,
    advice,
    explain: (about, question, answer, because) => {
      reasons.push({ subject: about, question, answer, because });
    },
    advise: (text) => {
      if (!advice.includes(text)) advice.push(text);
    },
  };
}
