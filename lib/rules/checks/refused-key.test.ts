import { DESCRIPTION, ruleTable } from "@/test/rule-table";
import { refusedKey } from "./refused-key";

ruleTable(refusedKey, {
  passes: {
    "a key of one's own in Claude Code": { keys: "owner: farm" },
    "a key of Codex's configuration": { format: "codex", keys: 'approval_policy = "never"' },
  },
  reports: {
    "a colour in Gemini CLI": {
      format: "gemini",
      keys: "color: green",
      says: "ignores the whole agent",
      at: "color",
      offers: `${DESCRIPTION}\n---`,
    },
    "a key of one's own in Codex": {
      format: "codex",
      keys: 'owner = "farm"',
      says: "“owner”",
      at: "owner",
      offers: 'name = "orchard"',
    },
  },
});
