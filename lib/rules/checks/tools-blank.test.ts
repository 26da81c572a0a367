import { ruleTable } from "@/test/rule-table";
import { toolsBlank } from "./tools-blank";

ruleTable(toolsBlank, {
  passes: {
    "an empty list": { keys: "tools: []" },
  },
  reports: {
    "a bare key": { keys: "tools:", says: "no tools", at: "tools" },
    "an empty string": { keys: 'tools: ""', says: "no tools" },
  },
});
