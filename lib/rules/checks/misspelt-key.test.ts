import { ruleTable } from "@/test/rule-table";
import { misspeltKey } from "./misspelt-key";

ruleTable(misspeltKey, {
  passes: {
    "a key of one's own": { keys: "owner: farm" },
    "another host's key": { keys: "mode: subagent" },
  },
  reports: {
    "other separators": {
      keys: "max_turns: 3",
      says: "Did you mean maxTurns?",
      at: "max_turns",
      fixed: "maxTurns: 3",
    },
    "a slip": { keys: "modle: haiku", says: "Did you mean model?", offers: "model: haiku" },
    "a required key, once": {
      description: null,
      keys: "descripton: Plans orchard watering.",
      says: "does not load",
      severity: "error",
      offers: "description: Plans",
    },
    "the spelling from Gemini's own manual": {
      format: "gemini",
      keys: "mcpServers: {}",
      says: "mcp_servers",
      severity: "error",
      fixed: "mcp_servers: {}",
    },
  },
});
