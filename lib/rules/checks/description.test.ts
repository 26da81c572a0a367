import { ruleTable } from "@/test/rule-table";
import { description } from "./description";

ruleTable(description, {
  passes: {
    "exactly ten characters": { format: "legion", description: "Waters all" },
    "a folded block scalar": {
      format: "legion",
      description: ">\n  Plans watering\n  for orchards.",
    },
  },
  reports: {
    "nine characters": {
      format: "legion",
      description: "Waters it",
      says: "9 characters",
      at: "Waters it",
    },
    "two lines": {
      format: "legion",
      description: "|\n  Plans watering\n  for orchards.",
      says: "2 lines",
      offers: "Plans watering for orchards.",
    },
  },
});
