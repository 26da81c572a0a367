import { ruleTable } from "@/test/rule-table";
import { promptEmpty } from "./prompt-empty";

ruleTable(promptEmpty, {
  passes: {
    "one line": {},
  },
  reports: {
    "no prompt": { prompt: "", says: "no instructions" },
    "an error in Codex": { format: "codex", prompt: "", says: "Codex ignores", severity: "error" },
    "an error for a Codex target": {
      profiles: ["codex"],
      prompt: "",
      says: "Codex ignores",
      severity: "error",
    },
  },
});
