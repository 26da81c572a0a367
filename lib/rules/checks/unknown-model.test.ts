import { ruleTable } from "@/test/rule-table";
import { unknownModel } from "./unknown-model";

ruleTable(unknownModel, {
  passes: {
    "a model that is newer than Muster": { keys: "model: claude-fable-9" },
    "inherit in Gemini CLI": { format: "gemini", keys: "model: inherit" },
  },
  reports: {
    "a slip": { keys: "model: sonet", says: "sonet", at: "sonet", offers: "model: sonnet" },
    "another maker's model": { keys: "model: gpt-5", says: "gpt-5" },
    "a Claude alias in Codex": {
      format: "codex",
      keys: 'model = "opus"',
      says: "Codex has no model",
    },
  },
});
