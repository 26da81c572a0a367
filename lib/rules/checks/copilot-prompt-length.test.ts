import { ruleTable } from "@/test/rule-table";
import { copilotPromptLength } from "./copilot-prompt-length";

ruleTable(copilotPromptLength, {
  passes: {
    "exactly 30,000 characters": { format: "copilot", prompt: "a".repeat(30_000) },
    "a long prompt for another host": { prompt: "a".repeat(30_001) },
  },
  reports: {
    "one more, for a target": { profiles: ["copilot"], prompt: "a".repeat(30_001), says: "30,001" },
  },
});
