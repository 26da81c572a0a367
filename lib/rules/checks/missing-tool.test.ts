import { ruleTable } from "@/test/rule-table";
import { missingTool } from "./missing-tool";

ruleTable(missingTool, {
  passes: {
    "an agent that inherits everything": { prompt: "Use the Bash tool." },
    "a prohibition": { keys: "tools: Read", prompt: "Never use the Bash tool." },
    "searching with a shell": { keys: "tools: Bash", prompt: "Use Grep to find the rows." },
    "a misspelt entry, which has its own rule": {
      keys: "tools: Read, Grpe",
      prompt: "Use Grep to find the rows.",
    },
  },
  reports: {
    "a named tool": {
      keys: "tools: Read",
      prompt: "Use WebSearch for the forecast.",
      says: "does not have WebSearch",
      at: "Use WebSearch",
      offers: "tools: Read, WebSearch",
    },
    "a command without a shell": {
      keys: "tools: Read",
      prompt: "1. Run `git diff` first.",
      says: "does not have Bash",
      offers: "tools: Read, Bash",
    },
    "a denied tool": {
      keys: "disallowedTools: Write, Bash",
      prompt: "Save it with the `Write` tool.",
      says: "does not have Write",
      offers: "disallowedTools: Bash",
    },
  },
});
