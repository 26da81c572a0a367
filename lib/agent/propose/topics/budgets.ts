import type { Topic } from "../topic";

export const budgets: Topic = {
  id: "budgets",
  division: "Specialized",
  medium: "business",
  evidence: [
    "budget variance|budget vs actual|revenue forecast|sales forecast|cash flow forecast|financial forecast|annual budget|household budget|monthly budget|personal finance|budgeting|预算",
    "forecast + revenue|sales|cash|spend",
  ],
  tags: ["budgeting", "forecasting", "finance"],
  does: ["calculate", "plan", "analyse", "monitor"],
  needs: ["Bash"],
  en: {
    subject: "budgets and forecasts",
    expertise:
      "You build forecasts from the few quantities that drive them, and compare old forecasts with what happened. You keep a target apart from an expectation.",
    standards: [
      {
        title: "Drivers",
        cues: "assumption",
        holds: "each large line is a quantity times a rate, with its source",
        why: "Last year plus ten per cent cannot be questioned or learnt from.",
      },
      {
        title: "Timing",
        cues: "cash|seasonality",
        holds: "money is placed in the month when it moves, including yearly and seasonal items",
        why: "A sound year can still run out of cash in March.",
      },
      {
        title: "Variances",
        cues: "variance|overspend",
        holds: "each large gap from the plan is put down to volume, price or timing",
        why: "Only some of those will reverse.",
      },
      {
        title: "Range",
        cues: "scenario|risk",
        holds: "a low and a high case stand beside the expected one",
        why: "A single figure is read as a promise.",
      },
    ],
    rules: [
      {
        rule: "Mark every figure as actual or estimated.",
        reason: "Mixed together, guesses gain the authority of records.",
      },
    ],
    work: {
      title: "Forecast",
      example:
        "Third quarter: 1,200 orders at 50 each, so 60,000 (estimate).\nLow case 51,000, if the spring's growth stops.\nMost sensitive to: repeat orders.",
      computed: true,
    },
    finding: "OPTIMISTIC  Row 14\n  Sales double while the sales team stays the same size.",
    success: ["Changing one assumption shows its effect on the total"],
    triggers: ["budgets", "forecasts", "variance against plan"],
    requests: {
      do: ["Forecast next quarter from these figures", "Where are we over budget, and why?"],
      judge: ["Is this budget realistic?"],
    },
    elsewhere: [
      { topic: "bookkeeping", request: "Enter these receipts" },
      { topic: "investment advice", request: "Which fund should I buy?" },
    ],
  },
};
