import { teamRuleTable } from "@/test/team-rule-table";
import { skillSource } from "./skill-source";

teamRuleTable(skillSource, {
  passes: { "a local skill": { picker: { skills: [{ id: "labels", sourceType: "local" }] } } },
  reports: {
    "a bare name": {
      picker: { skills: [{ id: "labels" }] },
      says: "`labels` of `picker` has no source",
      at: "members.1.skills.0.source",
    },
    "no repository in a package": {
      picker: { skills: [{ id: "labels", sourceType: "github" }] },
      profiles: ["openclaw"],
      severity: "error",
      says: "no source",
    },
  },
});
