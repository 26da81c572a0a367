import { teamRuleTable } from "@/test/team-rule-table";
import { failureModesMissing } from "./failure-modes-missing";

teamRuleTable(failureModesMissing, {
  passes: {},
  reports: {
    none: {
      picker: { failureModes: [] },
      says: "`picker` has no failure mode",
      at: "members.1.failureModes",
    },
    "one with no recovery": {
      picker: { failureModes: [{ scenario: "Rain" }] },
      says: "“Rain” of `picker` has no recovery",
    },
  },
});
