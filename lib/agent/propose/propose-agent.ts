import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { mostSimilar } from "@/lib/routing/similar";
import { defaultDecisions, openQuestions } from "./open-questions";
import type { Proposal, Roster } from "./proposal";
import { proposeAnswers } from "./propose-answers";
import { type Understanding, understand } from "./understand";

const MAX_BLUEPRINTS = 3;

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
    blueprints: similarBlueprints(understanding),
  };
}

function similarBlueprints({ job, language }: Understanding): Proposal["blueprints"] {
  return mostSimilar(
    job.claims,
    blueprintsIn(language),
    ({ title, answers }) => [title, answers.job, ...answers.triggers].join(". "),
    MAX_BLUEPRINTS,
  ).map(({ item }) => ({ id: item.id, title: item.title, job: item.answers.job }));
}
