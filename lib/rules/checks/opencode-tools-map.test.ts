import { ruleTable } from "@/test/rule-table";
import { opencodeToolsMap } from "./opencode-tools-map";

ruleTable(opencodeToolsMap, {
  passes: {
    "a map that turns tools off": {
      format: "opencode",
      keys: "tools:\n  read: true\n  bash: false",
    },
  },
  reports: {
    "a map of true alone": {
      format: "opencode",
      keys: "tools:\n  read: true",
      says: "also grants bash, edit and write",
      at: "tools",
    },
  },
});
