import { ruleTable } from "@/test/rule-table";
import { skillName } from "./skill-name";

ruleTable(skillName, {
  passes: {
    "the folder's name": { format: "skill" },
    "a file with no folder": { format: "skill", path: "SKILL.md" },
  },
  reports: {
    "another name": {
      format: "skill",
      name: "vineyard",
      says: "differs from its folder",
      offers: "name: orchard",
    },
    "a doubled hyphen": {
      format: "skill",
      name: "or--chard",
      says: "not a valid skill name",
      offers: "name: orchard",
    },
  },
});
