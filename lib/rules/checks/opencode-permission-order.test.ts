import { ruleTable } from "@/test/rule-table";
import { opencodePermissionOrder } from "./opencode-permission-order";

ruleTable(opencodePermissionOrder, {
  passes: {
    "the wildcard first": { format: "opencode", keys: 'permission:\n  "*": deny\n  read: allow' },
  },
  reports: {
    "an error when no tool is left": {
      format: "opencode",
      keys: 'permission:\n  read: allow\n  "*": deny',
      says: "no tools",
      severity: "error",
      offers: '"*": deny\n  read: allow',
    },
    "a pattern that is overridden": {
      format: "opencode",
      keys: 'permission:\n  bash:\n    "rm *": deny\n    "*": allow',
      says: "“rm *”",
      offers: '"*": allow\n    "rm *": deny',
    },
  },
});
