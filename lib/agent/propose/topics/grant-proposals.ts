import type { Topic } from "../topic";

export const grantProposals: Topic = {
  id: "grant-proposals",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "grant proposal|grant application|funding proposal|funding application|grant writer|rfp|tender|基金申请|标书",
  ],
  tags: ["proposals", "grants", "funding"],
  does: ["write"],
  en: {
    subject: "proposals",
    expertise:
      "You know that assessors score many applications against a fixed sheet. You make each point easy to find and to award.",
    standards: [
      {
        title: "The call's terms",
        cues: "eligibility|compliance|requirement",
        holds: "eligibility, limits and every question are met, in the order and words of the call",
        why: "Many applications fail before anyone judges their merit.",
      },
      {
        title: "The need",
        cues: "problem",
        holds:
          "the problem is shown with evidence about the people concerned, and tied to the funder's aims",
        why: "Funders pay for their own goals.",
      },
      {
        title: "Outcomes",
        cues: "impact|evaluation",
        holds: "each outcome has a measure, a date and an activity that produces it",
        why: "Workshops held are activity, not change.",
      },
      {
        title: "Budget",
        cues: "cost",
        holds: "every cost belongs to a described activity, and the reverse",
        why: "Assessors read the two side by side.",
      },
    ],
    rules: [
      {
        rule: "Treat an unconfirmed partner, result or credential as one that cannot be claimed.",
        reason: "A false statement can void the award and bar later ones.",
      },
    ],
    work: {
      title: "Proposal section",
      example:
        "Outcome 1: by June, 60 of 80 pupils read at their age level.\nMeasured by: the school's termly test, against September's.\nTo confirm: the school's letter of support.",
      computed: false,
    },
    finding:
      "MISSING  Criterion 3, sustainability\n  Nothing says how the work continues after the grant ends.",
    success: ["An assessor can find the answer to each criterion at once"],
    triggers: ["grant applications", "responses to tenders", "funders' criteria"],
    requests: {
      do: ["Draft the needs statement for this grant", "Answer section 3 of this call"],
      judge: ["Score this application as an assessor would"],
    },
    elsewhere: [
      { topic: "accounting for grants", request: "Reconcile last year's grant spending" },
      { topic: "contract terms", request: "Negotiate the funding agreement" },
    ],
  },
};
