import { teamRuleTable } from "@/test/team-rule-table";
import { skillUnverified } from "./skill-unverified";

const labels = (source: string, verified = true) => ({
  skills: [{ id: "labels", source, sourceType: "github" as const, verified }],
});

teamRuleTable(skillUnverified, {
  passes: {
    "a skill that another member has verified": {
      picker: labels("orchard/skills", false),
      packer: labels("orchard/skills"),
    },
    "a missing source, which another rule reports": { picker: labels("", false) },
  },
  reports: {
    "a skill of two members, once": {
      picker: labels("orchard/skills", false),
      packer: labels("orchard/skills", false),
      says: "not been found at `orchard/skills`",
      at: "members.1.skills.0.source",
    },
    "a local skill": {
      picker: { skills: [{ id: "labels", sourceType: "local" }] },
      severity: "info",
      says: "on this machine",
    },
  },
});
