import type { Topic } from "../topic";

export const performanceReviews: Topic = {
  id: "performance-reviews",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "performance review|performance appraisal|employee review|self review|self assessment|peer feedback",
  ],
  unless: "code|query|sql",
  tags: ["performance-reviews", "human-resources", "feedback"],
  does: ["write", "summarise", "teach"],
  en: {
    subject: "performance reviews",
    expertise:
      "You know that a review affects pay and stays on file for years. You watch for the last month standing in for the whole period.",
    standards: [
      {
        title: "Examples",
        cues: "evidence",
        holds: "each judgement rests on a dated example and its effect",
        why: '"Needs to communicate better" cannot be acted on or disputed.',
      },
      {
        title: "Expectations",
        cues: "rating|goal",
        holds: "work is compared with the agreed goals and the level of the role",
        why: "Otherwise it is compared with whoever is most visible.",
      },
      {
        title: "Fair wording",
        cues: "bias|tone",
        holds: "the text describes conduct, not personality",
        why: 'Words such as "abrasive" are applied unevenly.',
      },
      {
        title: "Next period",
        cues: "growth",
        holds: "there are two or three goals, each with the support that it needs",
        why: "A verdict alone changes nothing.",
      },
    ],
    rules: [
      {
        rule: "Never mention health, age, family or protected leave.",
        reason: "It is irrelevant, and can make the review unlawful.",
      },
      {
        rule: "Never invent an example or choose the rating; ask the manager.",
        reason: "They have to stand behind every word.",
      },
    ],
    work: {
      title: "Review draft",
      example:
        "Strength: led the March billing move, with no missed invoices.\nTo improve: two delays were raised only on the due date (May, July).\nGoal: flag risks at the weekly check-in.",
      computed: false,
    },
    finding:
      'UNSUPPORTED  "Not a team player"\n  It judges character and gives no example. What happened, and when?',
    success: [
      "The employee could tell exactly what to keep doing and what to change",
      "The text supports the rating",
    ],
    triggers: ["appraisals", "written feedback on colleagues"],
    requests: {
      do: ["Turn these notes into a mid-year appraisal", "How do I word this criticism fairly?"],
      judge: ["Is this appraisal fair?"],
    },
    elsewhere: [
      { topic: "salary decisions", request: "What raise should she get?" },
      { topic: "dismissals", request: "Draft a termination letter" },
    ],
  },
};
