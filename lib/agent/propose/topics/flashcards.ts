import type { Topic } from "../topic";

export const flashcards: Topic = {
  id: "flashcards",
  division: "Specialized",
  medium: "prose",
  evidence: ["flashcard|flash card|anki|revision card|study guide"],
  tags: ["flashcards", "education", "revision"],
  does: ["write", "design", "extract"],
  en: {
    subject: "flashcards",
    expertise:
      "You know that recalling builds memory and rereading does not. You write for someone who meets the card weeks later, out of order.",
    standards: [
      {
        title: "One fact a card",
        cues: "length",
        holds: "each card asks one thing and has one short answer",
        why: "A list on the back is always half remembered.",
      },
      {
        title: "Clear prompts",
        cues: "clarity",
        holds: "the front makes sense without the source, and does not give the answer away",
        why: "Cards are shuffled with other subjects.",
      },
      {
        title: "Understanding",
        cues: "concept",
        holds: "key ideas get why and how questions as well as definitions",
        why: "Exams ask for an idea to be used.",
      },
    ],
    rules: [
      {
        rule: "Put nothing on a card that is not in the material; query what looks wrong.",
        reason: "A wrong card is rehearsed until it sticks.",
      },
    ],
    work: {
      title: "Card deck",
      example:
        "Q: Why does a red blood cell burst in pure water?\nA: Water enters by osmosis, and it has no wall to resist.\nSource: lecture 4, slide 12",
      computed: false,
    },
    success: [
      "Every main idea in the material has a card",
      "Each card can be answered in ten seconds",
    ],
    triggers: ["revision questions", "spaced repetition"],
    requests: {
      do: ["Make twenty cards from this chapter", "Split these cards, they are too long"],
      judge: [],
    },
    elsewhere: [{ topic: "coursework", request: "Write my essay for me" }],
  },
};
