import { ruleTable } from "@/test/rule-table";
import { invalidYaml } from "./invalid-yaml";

ruleTable(invalidYaml, {
  passes: {
    "a quoted bracket": { description: '"[Beta] Plans orchard watering."' },
    "an anchor that is used": { description: "&job Plans watering.", keys: "summary: *job" },
  },
  reports: {
    "a first word that YAML takes for an anchor": {
      description: "&orchard plans the watering.",
      says: "sees only “plans the watering.”",
      fixed: '"&orchard plans the watering."',
    },
    "a bracket that Claude Code repairs": {
      description: "[Beta] Plans orchard watering.",
      says: "not valid YAML",
      severity: "warning",
      fixed: '"[Beta] Plans orchard watering."',
    },
    "a missing space": { keys: "tools:Read", says: "Claude Code", fixed: "tools: Read" },
  },
});
