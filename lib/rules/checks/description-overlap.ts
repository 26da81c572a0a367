import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

export const descriptionOverlap: Rule = {
  id: "description-overlap",
  severity: "warning",
  title: "No other agent claims the same work",
  why: "When two descriptions share three quarters of their specific words, the host has nothing to choose by. What follows `DO NOT TRIGGER` is not counted as a claim.",
  fixable: false,
  judges: "agent",
  check({ neighbours: { lookalike } }) {
    if (!lookalike) return [];
    return [
      {
        field: "description",
        message: `The description overlaps with that of ${quote(lookalike.name)} (${lookalike.label}), so either may get the other's work.`,
        remedy: "Say in each what only that agent does, or merge the two.",
      },
    ];
  },
};
