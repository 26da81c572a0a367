import { DESCRIPTION, ruleTable } from "@/test/rule-table";
import { opencodeModel } from "./opencode-model";

ruleTable(opencodeModel, {
  passes: {
    "provider and model": { format: "opencode", keys: "model: anthropic/claude-haiku-4-5" },
  },
  reports: {
    inherit: {
      format: "opencode",
      keys: "model: inherit",
      says: "names no provider",
      at: "inherit",
      fixed: `${DESCRIPTION}\n---`,
    },
    "a bare alias": {
      format: "opencode",
      keys: "model: sonnet",
      says: "fails whenever",
      offers: `${DESCRIPTION}\n---`,
    },
  },
});
