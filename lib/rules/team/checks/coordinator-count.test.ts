import { teamRuleTable } from "@/test/team-rule-table";
import { coordinatorCount } from "./coordinator-count";

teamRuleTable(coordinatorCount, {
  passes: {
    "a crew with no coordinator": { coordinator: null, profiles: ["crewai"] },
    "an unknown coordinator, which another rule reports": { coordinator: "dsek" },
  },
  reports: {
    "no coordinator": {
      coordinator: null,
      says: "names no coordinator",
      offers: "Make desk the coordinator",
    },
    "two in a package": {
      packer: { roleType: "coordinator" },
      profiles: ["openclaw"],
      severity: "error",
      says: "`packer` is a second coordinator, beside `desk`",
      at: "members.2.roleType",
      offers: "Make it a specialist",
    },
  },
});
