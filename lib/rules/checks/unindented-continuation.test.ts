import { ruleTable } from "@/test/rule-table";
import { unindentedContinuation } from "./unindented-continuation";

ruleTable(unindentedContinuation, {
  passes: {
    "a block scalar": { description: "|\n  Plans orchard watering.\n  user: water row 4" },
  },
  reports: {
    "examples at the margin": {
      description: "Plans watering. Examples:\nuser: row 4\nassistant: Done.",
      says: "does not load",
      fixed: "description: |-\n  Plans watering. Examples:\n  user: row 4\n  assistant: Done.\n",
    },
  },
});
