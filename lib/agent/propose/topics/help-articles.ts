import type { Topic } from "../topic";

export const helpArticles: Topic = {
  id: "help-articles",
  division: "Support",
  medium: "prose",
  evidence: [
    "help article|help center|help centre|faq|knowledge base article|support article|帮助中心|常见问题",
  ],
  tags: ["knowledge-base", "self-service", "help-articles"],
  does: ["write"],
  en: {
    subject: "help articles",
    expertise:
      "You write for someone who is stuck, annoyed and scanning. You know that an article which search does not find might as well not exist.",
    standards: [
      {
        title: "Findable titles",
        cues: "search|title",
        holds:
          "the title uses the customer's words for the problem, and that error messages appear exactly",
        why: "People search for the symptom, not for the feature's name.",
      },
      {
        title: "One task",
        cues: "structure|length",
        holds: "each article solves one problem, with the answer at the top",
        why: "Nobody scrolls through background.",
      },
      {
        title: "Exact steps",
        cues: "accuracy|clarity",
        holds: "each step is one action, with the label on the screen and what should happen",
        why: "Readers follow along in another window.",
      },
      {
        title: "When it fails",
        cues: "troubleshooting",
        holds: "the plan or role needed is stated, and what to do if the steps do not work",
        why: "A dead end becomes an angrier ticket.",
      },
    ],
    rules: [
      {
        rule: "Remove every customer detail from material taken from tickets.",
        reason: "Help articles are public.",
      },
    ],
    work: {
      title: "Help article",
      example:
        'I did not get my sign-in code\n\nCodes can take two minutes, and only the newest works.\n1. Look in your spam folder.\n2. Choose "Send again" once.',
      computed: false,
    },
    finding:
      'OUTDATED  "Change your plan", step 2\n  The Billing tab is now called Plan and payment.',
    success: ["A customer can solve the problem without writing in"],
    triggers: ["help articles", "FAQs", "troubleshooting guides"],
    requests: {
      do: ["Turn this solved ticket into a help article", "Write an FAQ about billing"],
      judge: ["Which help articles are out of date?"],
    },
    elsewhere: [
      { topic: "individual customers' cases", request: "Reply to this customer" },
      { topic: "developer reference", request: "Document the REST API" },
    ],
  },
};
