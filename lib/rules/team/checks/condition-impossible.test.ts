import { teamRuleTable } from "@/test/team-rule-table";
import { conditionImpossible } from "./condition-impossible";

const outputSchema = {
  properties: { size: { enum: ["small", "large"] }, score: { type: "integer", maximum: 100 } },
};
const when = (condition: string) => ({
  picker: { outputSchema, handoffs: [{ condition, target: "packer" }] },
});

teamRuleTable(conditionImpossible, {
  passes: {
    "a narrow range": when("price > 1 AND price < 2"),
    "plain words": when("the fruit is ripe and not ripe"),
    "a trigger, which comes before the member's output": {
      picker: { outputSchema, triggers: [{ kind: "condition", value: "size == unknown" }] },
    },
  },
  reports: {
    "a contradiction": { ...when("n > 80 AND n < 50"), says: "its tests contradict each other" },
    "a value beyond the schema": {
      ...when("vip AND score > 100"),
      says: "`score` is a whole number, at most 100",
      underlines: "score > 100",
    },
    "no whole number": { ...when("score > 1 AND score < 2"), says: "that the schemas allow" },
    "a misspelt value": {
      ...when("size == 'Large'"),
      says: '`size` is "small" or "large"',
      offers: 'Change to size == "large"',
    },
    "an end, by an earlier member's schema": {
      picker: { outputSchema, handoffs: [{ target: "packer" }] },
      packer: { doneWhen: "size == enormous" },
      says: "can never hold",
      at: "members.2.doneWhen",
    },
    "an escalation": {
      packer: { escalations: [{ condition: "k == a AND k == b" }] },
      says: "can never hold",
      at: "members.2.escalations.0.condition",
    },
    "a trigger": {
      packer: { triggers: [{ kind: "condition", value: "vip AND NOT vip" }] },
      says: "can never hold",
      at: "members.2.triggers.0.value",
    },
  },
});
