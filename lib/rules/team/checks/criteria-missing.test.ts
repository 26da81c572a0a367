import { teamRuleTable } from "@/test/team-rule-table";
import { criteriaMissing } from "./criteria-missing";

const aim = (metric: string, target: string) => ({
  picker: { successCriteria: [{ metric, target }] },
});

teamRuleTable(criteriaMissing, {
  passes: {
    "a quantity in words": aim("Bruised fruit", "zero"),
    "a quantity in Chinese": aim("完成时间", "两小时内"),
    "a criterion written as one line": aim("95% picked on the day", ""),
  },
  reports: {
    none: { picker: { successCriteria: [] }, says: "`picker` has no success criterion." },
    "a wish": {
      ...aim("Quality", "high"),
      says: "“Quality: high” cannot",
      at: "members.1.successCriteria.0.target",
    },
    "a number that measures nothing": {
      ...aim("", "95%"),
      says: "can be measured",
      at: "members.1.successCriteria.0.metric",
    },
  },
});
