import { ruleTable } from "@/test/rule-table";
import { geminiLocation } from "./gemini-location";

ruleTable(geminiLocation, {
  passes: {
    "the top of the folder": { format: "gemini", path: "farm/.gemini/agents/orchard.md" },
  },
  reports: {
    "a sub-folder": {
      format: "gemini",
      path: ".gemini/agents/fruit/orchard.md",
      says: "sub-folders",
    },
    "a leading underscore": { format: "gemini", path: "_orchard.md", says: "start with _" },
  },
});
