import { ruleTable } from "@/test/rule-table";
import { descriptionOverlap } from "./description-overlap";

ruleTable(descriptionOverlap, {
  passes: {
    "a neighbour in the same field": {
      others: [
        { name: "pruner", description: "Prunes orchard trees in winter.", label: "pruner.md" },
      ],
    },
    "shared exclusions": {
      description: "Waters trees. DO NOT TRIGGER for tax, payroll, hiring, leases, audits, loans.",
      others: [
        {
          name: "seller",
          description:
            "Sells fruit. DO NOT TRIGGER for tax, payroll, hiring, leases, audits, loans.",
          label: "seller.md",
        },
      ],
    },
  },
  reports: {
    "the same claim in other words": {
      others: [
        {
          name: "waterer",
          description: "When soil moisture drops, plans the watering of orchards and trees.",
          label: "waterer.md",
        },
      ],
      says: "“waterer” (waterer.md)",
    },
  },
});
