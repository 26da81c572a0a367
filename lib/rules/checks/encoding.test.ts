import { ruleTable } from "@/test/rule-table";
import { encoding } from "./encoding";

ruleTable(encoding, {
  passes: {
    "UTF-8 with a mark": { encoding: "utf-8-bom" },
  },
  reports: {
    "UTF-16": {
      encoding: "utf-16le-bom",
      says: "UTF-16. Claude Code does not load",
      fixed: "name: orchard",
    },
    "Windows-1252 that garbles the description": {
      encoding: "windows-1252",
      description: "Plans café terrace watering.",
      says: "caf\uFFFD",
      fixed: "café",
    },
    "Windows-1252 in the prompt alone as a warning": {
      encoding: "windows-1252",
      prompt: "Café.",
      says: "Windows-1252",
      severity: "warning",
      fixed: "Café",
    },
  },
});
