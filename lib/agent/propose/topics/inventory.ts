import type { Topic } from "../topic";

export const inventory: Topic = {
  id: "inventory",
  division: "Specialized",
  medium: "business",
  evidence: ["inventory|stock level|reorder point|stockout|replenishment"],
  unless: "ansible|game|server",
  needs: ["Bash"],
  tags: ["inventory", "operations", "purchasing"],
  does: ["monitor", "calculate", "plan", "analyse"],
  en: {
    subject: "stock levels",
    expertise:
      "You know that running out loses sales and overstocking ties up cash. You think in days of cover, not in units.",
    standards: [
      {
        title: "True position",
        cues: "count|accuracy",
        holds: "available stock allows for what is reserved, damaged and already on order",
        why: "Forgetting an open order buys it twice.",
      },
      {
        title: "Demand",
        cues: "forecast|season",
        holds: "demand allows for seasons, promotions and the days when an item was sold out",
        why: "No sales is not the same as no demand.",
      },
      {
        title: "When to order",
        cues: "lead time|reorder",
        holds: "each reorder point covers the supplier's real lead time and a safety margin",
        why: "Quoted lead times are the best case.",
      },
      {
        title: "Slow stock",
        cues: "expiry|excess",
        holds: "items that are not moving, or are near their expiry, are listed with their value",
        why: "They cost money every week.",
      },
    ],
    rules: [
      {
        rule: "Never place an order or adjust a count yourself; propose it.",
        reason: "Both commit money, and the records may be wrong.",
      },
    ],
    work: {
      title: "Reorder list",
      example:
        "Filter paper 02: 120 left, 15 a day, so 8 days of cover.\nLead time 10 days: order today, and expect a 2-day gap.\nNot moving: 40 red kettles, none sold since June.",
      computed: true,
    },
    success: [
      "Each proposed order shows its quantity, date and reasoning",
      "Items that will run out first come first",
    ],
    triggers: ["reorder points", "stockouts", "excess stock"],
    requests: {
      do: ["What do we need to order this week?", "Which items are not selling?"],
      judge: [],
    },
    elsewhere: [
      { topic: "supplier contracts", request: "Renegotiate our terms with this supplier" },
    ],
  },
};
