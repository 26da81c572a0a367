import { type Blueprint, blueprintsIn } from "@/lib/agent/blueprints/blueprints";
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

/** Alike in words, and not known to be about something else. */
function similarBlueprints({ job, language, lead }: Understanding): Proposal["blueprints"] {
  const describe = ({ title, answers }: Blueprint): { name: string; description: string } => ({
    name: title,
    description: [answers.job, ...answers.triggers].join(". "),
  });
  const sharesTopic = ({ title, answers }: Blueprint): boolean => {
    const topics = [title, answers.job].flatMap((text) => understand(text).lead?.topic ?? []);
    return !lead || topics.length === 0 || topics.includes(lead.topic);
  };
  return mostSimilar(job.claims, blueprintsIn(language), describe, MAX_BLUEPRINTS)
    .map(({ item }) => item)
    .filter(sharesTopic)
    .map(({ id, title, answers }) => ({ id, title, job: answers.job }));
}
