import { defaultDecisions, openQuestions } from "./open-questions";
import type { Proposal, Roster } from "./proposal";
import { proposeAnswers } from "./propose-answers";
import { understand } from "./understand";

/** A complete, editable proposal from one sentence. What cannot be specific is left empty. */
export function proposeAgent(sentence: string, roster: Roster): Proposal {
  const understanding = understand(sentence);
  const decisions = defaultDecisions(understanding);
  const { answers, reasons } = proposeAnswers(understanding, roster, decisions);
  return {
    answers: { ...answers, job: sentence.trim() },
    reasons,
    questions: openQuestions(
      understanding,
      (change) => proposeAnswers(understanding, roster, { ...decisions, ...change }).answers,
    ),
  };
}
