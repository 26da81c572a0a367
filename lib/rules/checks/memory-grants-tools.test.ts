import { ruleTable } from "@/test/rule-table";
import { memoryGrantsTools } from "./memory-grants-tools";

ruleTable(memoryGrantsTools, {
  passes: {
    "an agent that may write anyway": { keys: "tools: Read, Write\nmemory: project" },
  },
  reports: {
    "a read-only list": {
      keys: "tools: Read\nmemory: project",
      says: "also grants Write and Edit",
      at: "memory",
    },
  },
});
