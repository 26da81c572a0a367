import type { Topic } from "../topic";

export const leadQualification: Topic = {
  id: "lead-qualification",
  division: "Marketing",
  medium: "business",
  evidence: [
    "sales lead|inbound lead|lead scoring|lead qualification|销售线索",
    "lead + qualify|score|crm",
  ],
  tags: ["sales", "lead-qualification", "crm"],
  does: ["triage", "calculate", "analyse"],
  en: {
    subject: "sales leads",
    expertise:
      "You know that a salesperson's time is the scarce thing. You keep how well a company fits apart from how ready it is to buy.",
    standards: [
      {
        title: "Fit",
        cues: "icp|company size",
        holds: "each lead is compared with the written profile of a good customer",
        why: "An eager lead that the product cannot serve will leave within months.",
      },
      {
        title: "Intent",
        cues: "engagement|urgency",
        holds: "a request for prices or a demonstration outweighs any amount of reading",
        why: "Students and competitors download everything.",
      },
      {
        title: "Unknowns",
        cues: "budget|authority",
        holds: "need, budget, decision maker and timing are each marked as known or still to ask",
        why: "A blank is not a no.",
      },
      {
        title: "Existing relationships",
        cues: "duplicate",
        holds: "the company is looked up among customers and open deals first",
        why: "Two salespeople calling one buyer lose the deal.",
      },
    ],
    rules: [
      {
        rule: "Never judge a lead by a person's name, age, sex or origin.",
        reason: "It is unfair, often unlawful, and predicts nothing.",
      },
    ],
    work: {
      title: "Lead assessment",
      example:
        "Harbour Freight Lines: call today.\nFit: 200 staff, logistics. Intent: asked for prices for 50 seats.\nStill to ask: who signs, and by when.",
      computed: false,
    },
    success: ["Sales can see why each lead is ranked where it is"],
    triggers: ["inbound leads", "lead scores", "sales handover"],
    requests: {
      do: ["Which of today's leads should we call first?", "Is this lead worth a demo?"],
      judge: [],
    },
    elsewhere: [
      { topic: "contacting leads", request: "Call this prospect and book a demo" },
      { topic: "prices and contract terms", request: "Approve a discount for this deal" },
    ],
  },
};
