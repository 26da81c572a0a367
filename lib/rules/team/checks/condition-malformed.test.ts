import { teamRuleTable } from "@/test/team-rule-table";
import { conditionMalformed } from "./condition-malformed";

teamRuleTable(conditionMalformed, {
  passes: {
    "a sentence": { packer: { doneWhen: "the box is in the van and it's shut" } },
    "an event, which is no condition": { packer: { triggers: [{ value: "order =>" }] } },
  },
  reports: {
    "a handoff with swapped signs": {
      picker: { handoffs: [{ condition: "weight => 5", target: "packer" }] },
      says: "`=>` is not a comparison",
      underlines: "=>",
      fixed: "Change to >=",
    },
    "an escalation with a doubled sign": {
      packer: { escalations: [{ condition: "weight >> 5" }] },
      says: "`>>` is not a comparison",
      offers: "Change to >",
    },
    "an end": { packer: { doneWhen: "a > 1 AND" }, says: "Nothing follows", underlines: "AND" },
    "a trigger": {
      packer: { triggers: [{ kind: "condition", value: "(a > 1" }] },
      says: "never closed",
      at: "members.2.triggers.0.value",
    },
    "an alert": {
      packer: { monitoring: { alerts: [{ condition: "error_rate >" }] } },
      says: "Nothing follows `>`",
      at: "members.2.monitoring.alerts.0.condition",
    },
  },
});
