import { ruleTable } from "@/test/rule-table";
import { wrongToolsKey } from "./wrong-tools-key";

ruleTable(wrongToolsKey, {
  passes: {
    "the key of a skill, in a skill": { format: "skill", keys: "allowed-tools: Read" },
  },
  reports: {
    "the real access": {
      keys: "allowed-tools: Read",
      says: "every tool",
      at: "allowed-tools",
      fixed: "\ntools: Read",
    },
    "another host's limit": { keys: "readonly: true", says: "every tool", severity: "warning" },
    "a capital": { keys: "Tools: Read", says: "every tool", fixed: "\ntools: Read" },
    "a misspelt denial": {
      keys: "disallowed_tools: Bash",
      says: "every tool",
      fixed: "disallowedTools: Bash",
    },
    "a warning beside the right key": {
      keys: "tools: Read\nallowedTools: Grep",
      says: "grants the agent Read",
      severity: "warning",
    },
    "OpenCode's plural": {
      format: "opencode",
      keys: "permissions:\n  bash: deny",
      says: "every tool",
      offers: "permission:\n",
    },
  },
});
