import { ruleTable } from "@/test/rule-table";
import { toolConflict } from "./tool-conflict";

ruleTable(toolConflict, {
  passes: {
    "separate tools": { keys: "tools: Read\ndisallowedTools: Bash" },
  },
  reports: {
    "one in both": {
      keys: "tools: Read, Bash\ndisallowedTools: Bash",
      says: "does not get it",
      at: "Bash",
    },
  },
});
