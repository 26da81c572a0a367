import { ruleTable } from "@/test/rule-table";
import { unknownKey } from "./unknown-key";

ruleTable(unknownKey, {
  passes: {
    "known keys": { keys: "model: haiku\nmaxTurns: 3" },
  },
  reports: {
    "all of them at once": {
      keys: "owner: farm\nseason: dry",
      says: "“owner” and “season”",
      at: "owner",
    },
    "where OpenCode sends them": { format: "opencode", keys: "owner: farm", says: "provider" },
  },
});
