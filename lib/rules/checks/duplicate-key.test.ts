import { DESCRIPTION, ruleTable } from "@/test/rule-table";
import { duplicateKey } from "./duplicate-key";

ruleTable(duplicateKey, {
  passes: {
    "each key once": { keys: "model: haiku" },
  },
  reports: {
    "the same value twice": {
      keys: "model: haiku\nmodel: haiku",
      says: "more than once",
      fixed: `${DESCRIPTION}\nmodel: haiku\n---`,
    },
    "two values": {
      keys: "model: opus\nmodel: haiku",
      says: "Only the last",
      offers: `${DESCRIPTION}\nmodel: haiku\n---`,
    },
    "an error for Gemini CLI": {
      format: "gemini",
      keys: "name: orchard",
      says: "does not load",
      severity: "error",
      fixed: "name: orchard",
    },
  },
});
