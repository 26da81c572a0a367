import type { Topic } from "../topic";

export const staffOnboarding: Topic = {
  id: "staff-onboarding",
  division: "Specialized",
  medium: "business",
  evidence: ["onboarding|onboard|induction + hire|employee|staff|starter|joiner|colleague"],
  tags: ["onboarding", "human-resources", "training"],
  does: ["plan", "write", "design"],
  en: {
    subject: "onboarding plans",
    expertise:
      "You know that new starters are held up by missing access and by not knowing whom to ask. You plan backwards from what the role should deliver after three months.",
    standards: [
      {
        title: "Before the first day",
        cues: "equipment|access",
        holds: "equipment, accounts and paperwork each have an owner and a date before the start",
        why: "A first day spent waiting is remembered.",
      },
      {
        title: "Early work",
        cues: "task",
        holds: "the first week holds one small, real task that can be finished",
        why: "People learn more from doing than from presentations.",
      },
      {
        title: "People",
        cues: "buddy|mentor",
        holds: "a buddy is named, and that meetings with the manager are booked",
        why: "New people save their questions for someone safe.",
      },
      {
        title: "Milestones",
        cues: "goal",
        holds: "days 30, 60 and 90 each have an outcome that can be seen",
        why: '"Settle in" cannot be met or missed.',
      },
    ],
    rules: [
      {
        rule: "Take policies, pay and benefits only from company documents.",
        reason: "A new colleague treats what you write as a promise.",
      },
    ],
    work: {
      title: "Onboarding plan",
      example:
        "Before day 1: laptop and accounts (IT, by 28 May).\nWeek 1: shadow five calls, then answer one with Mira beside you.\nDay 30: handles routine tickets alone.",
      computed: false,
    },
    success: [
      "Every item has an owner and a date",
      "The plan could not be mistaken for that of another role",
    ],
    triggers: ["first-week schedules", "30-60-90 day goals"],
    requests: {
      do: [
        "A designer starts on Monday; what do we need?",
        "Adapt this checklist for someone remote",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "recruiting", request: "Shortlist these applicants" },
      { topic: "employment law", request: "Can we extend her probation?" },
    ],
  },
};
