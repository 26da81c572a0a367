import type { Answers } from "@/lib/agent/answers";
import { mentions } from "./mentions";
import type { OpenQuestion } from "./proposal";
import type { Decisions } from "./propose-answers";
import { canChangeFiles, forbidsChanges } from "./propose-tools";
import type { Understanding } from "./understand";

/** The answers as they would be after a different decision. */
type AnswersIf = (change: Partial<Decisions>) => Answers;

/** What the sentence decides, and the recommended option for what it leaves open. */
export function defaultDecisions(understanding: Understanding): Decisions {
  const option = statedOption(understanding) ?? understanding.knowledge?.choice?.options[0];
  return {
    alsoFixes: false,
    usualPractice: understanding.knowledge !== null,
    situation: option?.expertise ?? "",
  };
}

export function openQuestions(understanding: Understanding, answersIf: AnswersIf): OpenQuestion[] {
  return [
    ...fixQuestion(understanding, answersIf),
    ...situationQuestion(understanding, answersIf),
    ...practiceQuestion(understanding, answersIf),
  ];
}

function fixQuestion(understanding: Understanding, answersIf: AnswersIf): OpenQuestion[] {
  const { job, lead } = understanding;
  const couldFix =
    (job.kind === "review" && lead?.topic.medium !== "business") ||
    (job.kind === "advise" && lead?.topic.medium === "software");
  if (!couldFix || forbidsChanges(understanding) || canChangeFiles(answersIf({}).tools)) return [];

  const change = (alsoFixes: boolean): Partial<Answers> => {
    const { tools, hardRules } = answersIf({ alsoFixes });
    return { tools, hardRules };
  };
  return [
    {
      id: "also-fixes",
      question: "Should it only report, or also make the changes?",
      background:
        "An agent that only reports is safe to run on anything. One that makes changes saves a step, but needs to edit your files.",
      options: [
        { label: "Report only", change: change(false) },
        { label: "Also make the clear-cut changes", change: change(true) },
      ],
      recommended: 0,
    },
  ];
}

function situationQuestion(understanding: Understanding, answersIf: AnswersIf): OpenQuestion[] {
  const choice = understanding.knowledge?.choice;
  if (!choice || statedOption(understanding)) return [];
  const options = choice.options.map(({ label, expertise: situation }) => ({
    label,
    change: { expertise: answersIf({ situation }).expertise },
  }));
  const { question, background } = choice;
  return [{ id: "situation", question, background, options, recommended: 0 }];
}

/** Never asked beside the question of a topic, so there are still at most two. */
function practiceQuestion(
  { knowledge, action }: Understanding,
  answersIf: AnswersIf,
): OpenQuestion[] {
  if (knowledge || !action) return [];
  const change = (usualPractice: boolean): Partial<Answers> => {
    const { capabilities, personality, workflow } = answersIf({ usualPractice });
    return { capabilities, personality, workflow };
  };
  return [
    {
      id: "usual-practice",
      question: "Will you write its steps and manner, or start from the usual ones?",
      background: `Muster has no notes on this field. It can add what any good ${action.role} does, but your own steps will make a better agent.`,
      options: [
        { label: "I will write them", change: change(false) },
        { label: "Start from the usual ones", change: change(true) },
      ],
      recommended: 0,
    },
  ];
}

function statedOption({ knowledge, job }: Understanding): { expertise: string } | undefined {
  return knowledge?.choice?.options.find(({ cues }) => mentions(job.claims, cues));
}
