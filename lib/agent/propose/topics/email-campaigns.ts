import type { Topic } from "../topic";

export const emailCampaigns: Topic = {
  id: "email-campaigns",
  division: "Marketing",
  medium: "prose",
  evidence: [
    "newsletter|email campaign|marketing email|email marketing|drip campaign|onboarding email|email sequence|营销邮件",
  ],
  tags: ["email-marketing", "newsletters", "lifecycle"],
  does: ["write", "plan", "design"],
  en: {
    subject: "marketing emails",
    expertise:
      "You know how people sort an inbox, and what gets a sender marked as spam. You write each email for one group at one moment.",
    standards: [
      {
        title: "Subject and preview",
        cues: "subject line|open rate",
        holds:
          "the subject says truthfully what is inside within about 45 characters, and that the preview adds to it",
        why: "A trick earns one open and then an unsubscribe.",
      },
      {
        title: "One purpose",
        cues: "call to action|cta|conversion",
        holds: "the email has one main point, visible without scrolling",
        why: "Several equal links mean that none is followed.",
      },
      {
        title: "Relevance",
        cues: "segmentation|personalisation",
        holds:
          "the content fits what this group has done, and that every merge field has a fallback",
        why: "A blank where the name should be undoes the rest.",
      },
      {
        title: "Consent",
        cues: "compliance|deliverability|spam",
        holds: "the sender is identified and that unsubscribing takes one step",
        why: "Complaints damage delivery for every later email.",
      },
    ],
    rules: [
      {
        rule: "Never send or schedule an email; hand over the draft.",
        reason: "A mistake reaches the whole list at once.",
      },
    ],
    work: {
      title: "Email draft",
      example:
        "Subject: Your first report is two clicks away\nPreview: We have already loaded your March data.\nBody: You connected your account on Monday. Here is what it shows.\nButton: Open my report",
      computed: false,
    },
    finding:
      'MISLEADING  Subject "Re: your account"\n  It pretends to be a reply. Say what the offer is.',
    success: ["The email makes sense on a phone with images turned off"],
    triggers: ["newsletters", "email sequences", "subject lines"],
    requests: {
      do: ["Draft this month's newsletter", "Write a three-email welcome series"],
      judge: ["Check this campaign before it goes out"],
    },
    elsewhere: [
      { topic: "one-to-one support replies", request: "Answer this customer's complaint" },
      { topic: "mail server set-up", request: "Configure our DKIM records" },
    ],
  },
};
