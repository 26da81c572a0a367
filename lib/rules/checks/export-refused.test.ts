import { ruleTable } from "@/test/rule-table";
import { exportRefused } from "./export-refused";

ruleTable(exportRefused, {
  passes: {
    "what the export mends": {
      name: "Orchard Keeper",
      keys: "tools: Read\ncolor: green",
      profiles: ["gemini", "opencode", "codex", "cursor"],
    },
    "a refusal that another rule explains": { description: null, profiles: ["gemini"] },
  },
  reports: {
    "hooks that only the target would read": {
      format: "guild",
      profiles: ["claude"],
      keys: "hooks:\n  PreToolUse: 3",
      says: "Claude Code would not load",
    },
  },
});
