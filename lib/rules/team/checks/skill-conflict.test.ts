import { teamRuleTable } from "@/test/team-rule-table";
import { skillConflict } from "./skill-conflict";

const labels = (source: string, verified = true) => ({
  skills: [{ id: "labels", source, sourceType: "github" as const, verified }],
});

teamRuleTable(skillConflict, {
  passes: {
    "one source, however spelt": {
      picker: labels("orchard/skills"),
      packer: labels("Orchard/Skills"),
    },
    "a missing source, which another rule reports": {
      picker: labels("orchard/skills"),
      packer: labels(""),
    },
  },
  reports: {
    "two sources": {
      picker: labels("orchard/skills"),
      packer: labels("farm/tools"),
      says: "`packer` takes it from `farm/tools` (github), and `picker` from `orchard/skills`",
      offers: "Use the source of picker",
    },
  },
});
