import { teamRuleTable } from "@/test/team-rule-table";
import { workersMissing } from "./workers-missing";

teamRuleTable(workersMissing, {
  passes: {
    "a crew of one": { members: [{ id: "desk" }], profiles: ["crewai"] },
    "one agent that coordinates nobody": { coordinator: null, members: [{ id: "picker" }] },
  },
  reports: {
    nobody: { members: [], says: "no members" },
    "a coordinator alone": { members: [{ id: "desk" }], says: "no worker" },
  },
});
