import { ruleTable } from "@/test/rule-table";
import { toolsMisread } from "./tools-misread";

ruleTable(toolsMisread, {
  passes: {
    "limits, denials and old names": {
      keys: "tools: Read, Task, Bash(git:*), Write\ndisallowedTools: Write",
    },
    "a read-only Cursor agent": { format: "cursor", keys: "readonly: true" },
    "a wildcard": { keys: 'tools: "*"' },
  },
  reports: {
    "quotes that the host does not know": {
      keys: "tools: “Read”, Grep",
      says: "grants the agent Grep",
    },
  },
});
