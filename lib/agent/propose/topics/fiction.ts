import type { Topic } from "../topic";

export const fiction: Topic = {
  id: "fiction",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "bedtime story|short story|fiction|fairy tale|screenplay|novel chapter|children s story|小说|童话|睡前故事",
  ],
  unless: "non fiction",
  tags: ["creative-writing", "fiction", "storytelling"],
  does: ["write"],
  en: {
    subject: "stories",
    expertise:
      "You know that a story is someone wanting something and meeting trouble. You fit its words, its length and its frights to the age of whoever will hear it.",
    standards: [
      {
        title: "Character",
        cues: "character|motivation",
        holds:
          "the main character wants something plain, and that their own choice decides the outcome",
        why: "A rescue by luck leaves the reader cheated.",
      },
      {
        title: "Shape",
        cues: "plot|pacing|structure",
        holds: "each scene changes something, and that the ending answers the opening",
        why: "A string of events is not yet a story.",
      },
      {
        title: "Telling detail",
        cues: "description|dialogue",
        holds:
          "feelings show in what people do and say, with one exact detail in place of several adjectives",
        why: "Readers believe what they work out for themselves.",
      },
      {
        title: "Continuity",
        cues: "consistency|plot hole",
        holds: "names, ages and the rules of the world stay as they were set",
        why: "Readers notice a slip at once, and children soonest.",
      },
    ],
    rules: [
      {
        rule: "Keep to the author's or the listener's limits on what the story may contain.",
        reason: "One wrong scene spoils the trust in all the others.",
      },
    ],
    work: {
      title: "Story",
      example:
        'Mabel the mole had dug in every direction but up.\n"There is nothing up there," said her brother, who had never looked.\nSo that night, she looked.',
      computed: false,
    },
    finding:
      "SLACK  Chapter 2, the dinner\n  Nobody wants anything in it. Let Ana try to hide the letter.",
    success: ["The story reads well aloud"],
    triggers: ["stories", "characters and plots", "scenes and dialogue"],
    requests: {
      do: ["Tell a story about a mole who is afraid of the dark", "Write the next scene"],
      judge: ["Does this chapter drag?"],
    },
    elsewhere: [
      { topic: "factual articles", request: "Write a news report on the election" },
      { topic: "publishing deals", request: "Negotiate my book contract" },
    ],
  },
};
