import { ruleTable } from "@/test/rule-table";
import { bodyLength } from "./body-length";

ruleTable(bodyLength, {
  passes: {
    "80 lines, blank ones included": { format: "legion", prompt: `First.${"\n".repeat(78)}Last.` },
  },
  reports: {
    "79 lines": {
      format: "legion",
      prompt: `First.${"\n".repeat(77)}Last.`,
      says: "79 lines",
      at: "First.",
    },
    "an empty body": { format: "legion", prompt: "", says: "0 lines" },
  },
});
