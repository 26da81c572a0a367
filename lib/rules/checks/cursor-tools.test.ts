import { ruleTable } from "@/test/rule-table";
import { cursorTools } from "./cursor-tools";

ruleTable(cursorTools, {
  passes: {
    readonly: { format: "cursor", keys: "readonly: true" },
  },
  reports: {
    "a tool list": { format: "cursor", keys: "tools: Read", says: "limits nothing", at: "tools" },
  },
});
