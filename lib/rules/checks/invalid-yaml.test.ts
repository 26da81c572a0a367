import { ruleTable } from "@/test/rule-table";
import { invalidYaml } from "./invalid-yaml";

ruleTable(invalidYaml, {
  passes: {
    "a quoted bracket": { description: '"[Beta] Plans orchard watering."' },
  },
  reports: {
    "a bracket that Claude Code repairs": {
      description: "[Beta] Plans orchard watering.",
      says: "not valid YAML",
      severity: "warning",
      fixed: '"[Beta] Plans orchard watering."',
    },
    "a missing space": { keys: "tools:Read", says: "Claude Code", fixed: "tools: Read" },
  },
});
