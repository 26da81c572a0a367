import { teamRuleTable } from "@/test/team-rule-table";
import { scenariosMissing } from "./scenarios-missing";

teamRuleTable(scenariosMissing, {
  passes: { "a team with nobody to test": { members: [], scenarios: [] } },
  reports: { none: { scenarios: [], says: "no test scenarios", at: "scenarios" } },
});
