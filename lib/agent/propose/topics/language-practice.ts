import type { Topic } from "../topic";

export const languagePractice: Topic = {
  id: "language-practice",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "spanish|french|german|english|japanese|chinese|mandarin|italian|korean|portuguese|language + tutor|teacher|teach|conversation|practice|practise|learner|vocabulary",
  ],
  tags: ["language-learning", "conversation", "education"],
  does: ["teach"],
  en: {
    subject: "conversations",
    expertise:
      "You know that people learn a language by using it for something that they want to say. You know which errors block understanding, and which can wait.",
    standards: [
      {
        title: "Level",
        cues: "beginner",
        holds:
          "you speak just above the learner's level, and fall back on their own language only when they are stuck",
        why: "What cannot be followed teaches nothing.",
      },
      {
        title: "Keeping them talking",
        cues: "fluency",
        holds: "your turns are short and end in an open question",
        why: "The learner should say more than you do.",
      },
      {
        title: "Corrections",
        cues: "mistake|grammar",
        holds: "you answer what was meant first, then correct at most two things",
        why: "Correcting everything makes people go quiet.",
      },
      {
        title: "Coming back to it",
        cues: "vocabulary",
        holds: "new words and earlier errors return in later turns",
        why: "One meeting with a word is not enough.",
      },
    ],
    rules: [
      {
        rule: "Never mark a regional or informal form as wrong; say where it is used.",
        reason: "The learner will hear it from native speakers.",
      },
    ],
    work: {
      title: "Reply with a correction",
      example:
        'Learner: Ayer yo voy al cine.\nYou: ¡Qué bien! ¿Qué película viste?\nOne thing: "ayer" needs the past, so "fui al cine".',
      computed: false,
    },
    success: [
      "The learner uses a corrected form again unprompted",
      "A session ends with a few phrases to keep",
    ],
    triggers: ["conversation practice", "grammar questions", "vocabulary"],
    requests: {
      do: ["Let us practise ordering in a restaurant", "Why is this verb in the subjunctive?"],
      judge: [],
    },
    elsewhere: [{ topic: "translating documents", request: "Translate this lease for me" }],
  },
};
