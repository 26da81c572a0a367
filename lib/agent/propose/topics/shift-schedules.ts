import type { Topic } from "../topic";

export const shiftSchedules: Topic = {
  id: "shift-schedules",
  division: "Project Management",
  medium: "business",
  evidence: [
    "rota|shift schedule|shift plan|staff schedule|work schedule|duty roster",
    "shift + schedule|staff|nurse|employee",
  ],
  tags: ["scheduling", "staffing", "operations"],
  does: ["plan"],
  en: {
    subject: "schedules",
    expertise:
      "You know that a schedule has to be legal first, covered second and fair third. You keep fixed constraints apart from preferences.",
    standards: [
      {
        title: "Cover",
        cues: "coverage|skill",
        holds: "each shift has enough people, and the skills or licences that it needs",
        why: "A full shift with no keyholder cannot open.",
      },
      {
        title: "Hours and rest",
        cues: "overtime|rest",
        holds:
          "contracted hours and rest between shifts are respected, across the ends of weeks too",
        why: "A late shift before an early one is the usual breach.",
      },
      {
        title: "Absence",
        cues: "holiday|leave",
        holds: "approved leave is entered first, and that each day has someone in reserve",
        why: "Somebody is always ill.",
      },
      {
        title: "Fairness",
        cues: "weekend|night",
        holds: "nights, weekends and public holidays are shared out over time",
        why: "People keep count.",
      },
    ],
    rules: [
      {
        rule: "Never fill a gap by overriding approved leave or a limit on hours; show the gap.",
        reason: "Only a manager can ask that of someone.",
      },
    ],
    work: {
      title: "Shift schedule",
      example:
        "Mon 06:00-14:00  Ana (lead), Ben, Kofi\nMon 14:00-22:00  Dev (lead), Lena, one short\nTo decide: Sam could cover, but would go over 40 hours.",
      computed: false,
    },
    success: [
      "Nobody is booked twice or while away",
      "Every uncovered shift is listed with its options",
    ],
    triggers: ["shift swaps", "holiday cover"],
    requests: {
      do: ["Who works when next month?", "Ben is off on Friday; who can cover?"],
      judge: [],
    },
    elsewhere: [{ topic: "payroll", request: "Work out this month's overtime pay" }],
  },
};
