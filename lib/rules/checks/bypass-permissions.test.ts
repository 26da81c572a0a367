import { ruleTable } from "@/test/rule-table";
import { bypassPermissions } from "./bypass-permissions";

ruleTable(bypassPermissions, {
  passes: {
    "a mode that asks": { keys: "permissionMode: plan" },
  },
  reports: {
    "Claude Code's": {
      keys: "permissionMode: bypassPermissions",
      says: "without asking",
      at: "bypassPermissions",
    },
    "Codex's": {
      format: "codex",
      keys: 'sandbox_mode = "danger-full-access"',
      says: "outside the sandbox",
    },
  },
});
