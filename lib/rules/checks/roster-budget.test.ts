import { ruleTable } from "@/test/rule-table";
import { rosterBudget } from "./roster-budget";

ruleTable(rosterBudget, {
  passes: {
    "a small roster": { others: [{ name: "pruner", description: "Prunes.", label: "pruner.md" }] },
    "an agent that is not the costliest": {
      others: [{ name: "pruner", description: "word ".repeat(13_000), label: "pruner.md" }],
    },
  },
  reports: {
    "the costliest agent": {
      description: "a".repeat(600),
      others: Array.from({ length: 150 }, (_, n) => ({
        name: `n${n}`,
        description: "b".repeat(500),
        label: `${n}.md`,
      })),
      says: "The costliest are “orchard” (153)",
    },
  },
});
