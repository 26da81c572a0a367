import { ruleTable } from "@/test/rule-table";
import { nameUnique } from "./name-unique";

ruleTable(nameUnique, {
  passes: {
    "a name that nobody else has": {
      others: [{ name: "vineyard", description: "", label: "vineyard.md" }],
    },
  },
  reports: {
    "a name that is taken": {
      others: [{ name: "orchard", description: "", label: "a live agent" }],
      says: "taken by a live agent",
      at: "orchard",
      offers: "name: orchard-2",
    },
    "both paths": {
      label: "a.md",
      others: [{ name: "orchard", description: "", label: "b.md" }],
      says: "a.md and b.md",
      offers: "name: orchard-2",
    },
    "a shared label in Copilot as a warning": {
      format: "copilot",
      others: [{ name: "orchard", description: "", label: "b.md" }],
      says: "b.md",
      severity: "warning",
      offers: "orchard-2",
    },
  },
});
