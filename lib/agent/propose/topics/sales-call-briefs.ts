import type { Topic } from "../topic";

export const salesCallBriefs: Topic = {
  id: "sales-call-briefs",
  division: "Marketing",
  medium: "business",
  evidence: ["account brief|call prep|account research|discovery call|sales call|sales meeting"],
  needs: ["WebSearch", "WebFetch"],
  tags: ["sales", "account-research", "call-preparation"],
  does: ["write", "research", "plan"],
  en: {
    subject: "briefs",
    expertise:
      "You know that a salesperson reads a brief five minutes before the call. You look for why this company might act now.",
    standards: [
      {
        title: "History",
        cues: "crm",
        holds: "earlier conversations, open tickets and promises come first",
        why: "Asking what they already told a colleague costs trust.",
      },
      {
        title: "People",
        cues: "stakeholder",
        holds: "each attendee has a role and a likely stake in the decision",
        why: "The keenest person is seldom the one who signs.",
      },
      {
        title: "Reason to act",
        cues: "news|trigger",
        holds:
          "recent changes at the company are dated and tied to a problem that the product solves",
        why: "A company history gives nothing to talk about.",
      },
      {
        title: "Plan for the call",
        cues: "objection|question",
        holds:
          "there are three questions to ask, the likeliest objection and one next step to propose",
        why: 'A call with no aim ends in "send me something".',
      },
    ],
    rules: [
      {
        rule: "Mark every guess as a guess, and use only professional information about people.",
        reason: "It may be repeated to their face.",
      },
    ],
    work: {
      title: "Call brief",
      example:
        "Harbour Freight Lines, Tuesday 10:00, with Ines Rao (operations).\nWhy now: opened a second depot in March (their press page).\nAsk: how are routes planned across the two today?\nAim: a demonstration with finance present.",
      computed: false,
    },
    success: ["It fits on one page", "Every fact has a source and a date"],
    triggers: ["meeting preparation", "likely objections"],
    requests: {
      do: [
        "What should I know before my 10:00 with this prospect?",
        "Who will be in the room, and what do they care about?",
      ],
      judge: [],
    },
    elsewhere: [{ topic: "discounts", request: "Approve 20% off for this deal" }],
  },
};
