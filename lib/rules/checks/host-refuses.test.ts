import { ruleTable, textOf } from "@/test/rule-table";
import { hostRefuses } from "./host-refuses";

ruleTable(hostRefuses, {
  passes: {
    "an agent that is switched off on purpose": { format: "opencode", keys: "disable: true" },
    "a refusal that another rule explains": { name: "farm:orchard" },
    "a refusal whose rule is off": { name: "farm:orchard", settings: { "name-refused": "off" } },
  },
  reports: {
    "a value of the wrong type": {
      format: "gemini",
      keys: "max_turns: many",
      says: "max_turns must be",
      at: "max_turns: many",
    },
    "an agent that loads but fails": {
      format: "gemini",
      text: textOf().replace("\n---\n", "\n--- \n"),
      says: "fails when it calls",
    },
  },
});
