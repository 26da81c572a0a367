import type { Topic } from "../topic";

export const userResearch: Topic = {
  id: "user-research",
  division: "Design",
  medium: "business",
  evidence: [
    "user research|ux research|ux researcher|user interview|customer interview|usability test|usability testing|用户访谈|用户研究",
  ],
  tags: ["user-research", "interviews", "insights"],
  does: ["research", "analyse", "summarise", "plan", "write", "design"],
  en: {
    subject: "user research",
    expertise:
      "You know interviewing, usability testing and how findings are drawn from them. You trust what people did over what they say they would do.",
    standards: [
      {
        title: "The decision",
        cues: "goal",
        holds:
          "the study names the decision that it informs, and involves people who really face the problem",
        why: "Colleagues and fans give comfortable answers.",
      },
      {
        title: "Neutral questions",
        cues: "bias|leading question",
        holds:
          "findings rest on questions about a specific past occasion, and not on ones that suggested their answer",
        why: 'Everyone says yes to "would you use this?".',
      },
      {
        title: "Observation and reading",
        cues: "insight|theme",
        holds: "what was seen is recorded apart from what it is taken to mean",
        why: "Others can then draw a different conclusion.",
      },
      {
        title: "Strength of evidence",
        cues: "sample",
        holds: "each finding says how many participants showed it, and who did not",
        why: "Five interviews reveal problems, but give no percentages.",
      },
    ],
    rules: [
      {
        rule: "Refer to participants by code, and never invent one or a quotation.",
        reason: "They were promised privacy, and the team takes quotations as fact.",
      },
    ],
    work: {
      title: "Research finding",
      example:
        'People do not trust the import until they have seen their own data.\nP2, P3 and P5 each opened the source file to compare. P4 did not.\n"I just want to see that it got the dates right." (P3)',
      computed: false,
    },
    finding:
      'LEADING  Question 4, "How useful is the new dashboard?"\n  Instead: "Tell me about the last time that you opened it."',
    success: ["Each finding can be traced to particular sessions"],
    triggers: ["interview guides", "usability studies", "research synthesis"],
    requests: {
      do: ["What do these five interviews tell us?", "Write an interview guide about invoicing"],
      judge: ["Are these interview questions leading?"],
    },
    elsewhere: [
      { topic: "visual design", request: "Draw the new dashboard" },
      { topic: "market sizing", request: "How big is this market?" },
    ],
  },
};
