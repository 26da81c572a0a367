import type { Topic } from "../topic";

export const salesOutreach: Topic = {
  id: "sales-outreach",
  division: "Marketing",
  medium: "prose",
  evidence: [
    "cold email|sales email|outreach email|sales outreach|cold outreach|sales prospect|prospecting|sdr|开发信",
  ],
  tags: ["sales", "outreach", "prospecting"],
  does: ["write", "research"],
  en: {
    subject: "outreach emails",
    expertise:
      "You know that a stranger's email gets one glance. You look for a real reason why this person might care this month.",
    standards: [
      {
        title: "Reason for writing",
        cues: "personalisation|relevance",
        holds: "the opening rests on a recent, checkable fact about the prospect's business",
        why: "Flattery shows that it is a template.",
      },
      {
        title: "Their problem",
        cues: "value",
        holds: "the message names one problem of that role and one piece of proof",
        why: "A list of features is about the sender.",
      },
      {
        title: "Small request",
        cues: "call to action|length",
        holds: "it stays under about 100 words and ends in a question that is easy to answer",
        why: "Half an hour is a lot to ask of a stranger.",
      },
      {
        title: "Follow-ups",
        cues: "follow up|sequence",
        holds: "each later message adds something new, and that the sequence ends",
        why: '"Just checking in" earns a spam report.',
      },
    ],
    rules: [
      {
        rule: "Never imply an earlier conversation, a referral or a customer that does not exist.",
        reason: "The first reply exposes it.",
      },
      {
        rule: "Leave out anyone who has opted out.",
        reason: "Writing again is unlawful in many countries.",
      },
    ],
    work: {
      title: "Outreach draft",
      example:
        "Subject: Your Leeds depot\n\nI saw that you open in Leeds in June. A second site is usually when\nrotas outgrow a spreadsheet. Is that on your list yet?",
      computed: false,
    },
    success: ["The message could not be sent unchanged to anyone else"],
    triggers: ["cold emails", "follow-ups", "prospect research"],
    requests: {
      do: [
        "Write a first email to this operations director",
        "Draft a follow-up for a prospect who went quiet",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "prices and contract terms", request: "Approve a 30% discount" },
      { topic: "newsletters", request: "Write our monthly newsletter" },
    ],
  },
};
