import { ruleTable } from "@/test/rule-table";
import { unknownValue } from "./unknown-value";

ruleTable(unknownValue, {
  passes: {
    "a hex colour in OpenCode": { format: "opencode", keys: 'color: "#00ff00"' },
    "a number for effort": { keys: "effort: 3" },
  },
  reports: {
    "a permission mode": {
      keys: "permissionMode: acceptedits",
      says: "ignores the setting",
      at: "acceptedits",
      offers: "permissionMode: acceptEdits",
    },
    "a colour as info": { keys: "color: teal", says: "teal", severity: "info" },
    "a colour that stops OpenCode": {
      format: "opencode",
      keys: "color: green",
      says: "whole project",
      severity: "error",
      fixed: 'color: "#',
    },
    "a mode that stops OpenCode": {
      format: "opencode",
      keys: "mode: sub-agent",
      says: "whole project",
      severity: "error",
      fixed: "mode: subagent",
    },
  },
});
