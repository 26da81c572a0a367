import { ruleTable } from "@/test/rule-table";
import { codexSandbox } from "./codex-sandbox";

ruleTable(codexSandbox, {
  passes: {
    "a sandbox that writes": { format: "codex", keys: 'sandbox_mode = "workspace-write"' },
  },
  reports: {
    "a read-only one": {
      format: "codex",
      keys: 'sandbox_mode = "read-only"',
      says: "can write",
      at: '"read-only"',
    },
  },
});
