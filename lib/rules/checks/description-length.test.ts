import { ruleTable } from "@/test/rule-table";
import { descriptionLength } from "./description-length";

ruleTable(descriptionLength, {
  passes: {
    "exactly 1,024 characters": { profiles: ["guild"], description: "a".repeat(1024) },
  },
  reports: {
    "one more": { description: "a".repeat(1025), says: "1,025" },
    "an error under guild": {
      profiles: ["guild"],
      description: "a".repeat(1025),
      says: "Guild allows 1,024",
      severity: "error",
    },
  },
});
