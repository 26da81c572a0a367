import { ruleTable } from "@/test/rule-table";
import { geminiDelegation } from "./gemini-delegation";

ruleTable(geminiDelegation, {
  passes: {
    "other tools": { format: "gemini", keys: "tools: [glob]" },
  },
  reports: {
    invoke_agent: {
      format: "gemini",
      keys: "tools: [glob, invoke_agent]",
      says: "cannot hand work on",
      at: "invoke_agent",
    },
  },
});
