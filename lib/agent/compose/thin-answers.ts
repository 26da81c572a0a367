import type { AnswerField, Answers } from "@/lib/agent/answers";
import { openingOf } from "@/lib/text/clip";
import { plural } from "@/lib/text/plural";
import { entriesOf, oneLine, withoutStop } from "./sentences";

/** Null when the answer is full enough. */
type Question = (answers: Answers) => string | null;

const QUOTE_LENGTH = 60;

function quoted(text: string): string {
  return `“${openingOf(withoutStop(oneLine(text)), QUOTE_LENGTH)}”`;
}

function fewerThan(wanted: number, given: readonly string[], noun: string, ask: string) {
  const count = entriesOf(given).length;
  if (count >= wanted) return null;
  return count === 0 ? ask : `${ask} It has ${plural(count, noun)}; aim for ${wanted} or more.`;
}

const capabilities: Question = (answers) => {
  const bare = answers.capabilities.find(({ title, detail }) => title.trim() && !detail.trim());
  if (bare) return `How does it go about ${quoted(bare.title)}? Say what it looks at and decides.`;
  const count = answers.capabilities.filter(({ detail }) => detail.trim()).length;
  if (count >= 3) return null;
  return `What else does it do? It has ${plural(count, "capability", "capabilities")}; aim for 3 to 5.`;
};

const outputs: Question = (answers) => {
  const bare = answers.outputs.find(({ title, example }) => title.trim() && !example.trim());
  if (bare) return `What does a good ${quoted(bare.title)} look like? Paste a short example.`;
  if (answers.outputs.some(({ example }) => example.trim())) return null;
  return "What does it hand back? Name the output and paste a short example of a good one.";
};

const hardRules: Question = (answers) => {
  const bare = answers.hardRules.find(({ rule, reason }) => rule.trim() && !reason.trim());
  if (bare) return `What goes wrong if it breaks the rule ${quoted(bare.rule)}?`;
  const rules = answers.hardRules.map(({ rule }) => rule);
  return fewerThan(3, rules, "hard rule", "What must it never do, or always do, and why?");
};

/** In the order of how much an answer adds to the prompt. */
const QUESTIONS: readonly (readonly [AnswerField, Question])[] = [
  ["capabilities", capabilities],
  ["outputs", outputs],
  ["hardRules", hardRules],
  [
    "workflow",
    (a) => fewerThan(4, a.workflow, "step", "Which steps does it take, from request to result?"),
  ],
  [
    "successCriteria",
    (a) =>
      fewerThan(
        2,
        a.successCriteria,
        "check",
        "What could you check to see that it did the job well?",
      ),
  ],
  [
    "nonGoals",
    (a) => fewerThan(2, a.nonGoals, "non-goal", "Which nearby work should it leave alone?"),
  ],
  [
    "expertise",
    (a) =>
      a.expertise.trim()
        ? null
        : "What should it already know: your stack, audience or conventions?",
  ],
  [
    "personality",
    (a) =>
      a.personality.trim() ? null : "How should it talk, and what should it do when it is unsure?",
  ],
  ["triggers", (a) => fewerThan(1, a.triggers, "topic", "Which topics should bring work to it?")],
];

/** Questions whose answers would make the prompt better, the most useful first. */
export function thinAnswers(answers: Answers): { field: AnswerField; ask: string }[] {
  return QUESTIONS.flatMap(([field, question]) => {
    const ask = question(answers);
    return ask === null ? [] : [{ field, ask }];
  });
}
