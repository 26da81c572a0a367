import { ruleTable } from "@/test/rule-table";
import { exportWidens } from "./export-widens";

ruleTable(exportWidens, {
  passes: {
    "a target that can enforce the list": {
      keys: "tools: Read, Grep, Glob\ncolor: green\nmodel: inherit",
      profiles: ["opencode", "gemini"],
    },
  },
  reports: {
    "a target that cannot": {
      keys: "tools: Read",
      profiles: ["claude", "codex"],
      says: "Exported for Codex",
      at: "Read",
    },
  },
});
