import { ruleTable } from "@/test/rule-table";
import { scopedDenial } from "./scoped-denial";

ruleTable(scopedDenial, {
  passes: {
    "a limit in the allowed list": { keys: "tools: Bash(git:*)" },
  },
  reports: {
    "a limit in the denied list": {
      keys: "disallowedTools: Bash(rm:*)",
      says: "all of Bash",
      at: "Bash",
    },
  },
});
