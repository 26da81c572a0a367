import { ROSTER_TOKEN_BUDGET } from "@/lib/rules/roster-budget";
import type { Rule } from "@/lib/rules/rule";
import { count, listOf, quote } from "@/lib/rules/wording";

export const rosterBudget: Rule = {
  id: "roster-budget",
  severity: "warning",
  title: "The roster's descriptions cost under 15,000 tokens",
  why: "A host sends every agent's name and description with every request, before any work is done. The finding stands once, on the costliest agent.",
  fixable: false,
  judges: "agent",
  check({ rosterCost: cost }) {
    if (!cost || cost.tokens < ROSTER_TOKEN_BUDGET) return [];
    const worst = cost.worst.map(({ name, tokens }) => `${quote(name)} (${count(tokens)})`);
    return [
      {
        field: "description",
        message: `The roster's descriptions cost about ${count(cost.tokens)} tokens a request, against a budget of ${count(ROSTER_TOKEN_BUDGET)}. The costliest are ${listOf(worst)}.`,
        remedy: "Shorten these descriptions, and remove the agents that nobody uses.",
      },
    ];
  },
};
