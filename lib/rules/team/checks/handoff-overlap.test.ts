import { teamRuleTable } from "@/test/team-rule-table";
import { handoffOverlap } from "./handoff-overlap";

function routing(first: string, second: string, target = "packer") {
  const handoffs = [
    { condition: first, target: "picker" },
    { condition: second, target },
  ];
  return { desk: { handoffs } };
}

teamRuleTable(handoffOverlap, {
  passes: {
    "thresholds that meet": routing("n < 80", "n >= 80"),
    "a fallback": routing("n < 80", "otherwise"),
    "two ways to one member": routing("n < 80", "vip", "picker"),
    "plain words": routing("the order is large", "the order is late"),
    "a fan-out": { ...routing("n < 80", "n > 5"), pattern: "mesh" },
  },
  reports: {
    "a range": {
      ...routing("claim.amount > 500 AND claim.amount <= 20000", "claim.amount >= 15000"),
      says: "Two handoffs take `claim.amount` from 15,000 to 20,000. It goes to `picker`",
      at: "members.0.handoffs.1.condition",
      offers: "Change to claim.amount > 20000",
    },
    "one exact value": {
      ...routing("n >= 80", "n <= 80"),
      says: "`n` of exactly 80",
      offers: "Change to n < 80",
    },
    "two fields": {
      ...routing("n >= 80", "k == a"),
      says: 'For example, when `n` is 80 and `k` is "a".',
    },
    "a handoff that is never reached": {
      ...routing("n > 50", "n > 80"),
      says: "the handoff to `packer` is never taken",
    },
    "`always` as a fallback": {
      ...routing("n > 50", "always"),
      says: "`n` above 50",
      offers: "Change to otherwise",
    },
    "two fallbacks": { ...routing("otherwise", "else"), says: "Two handoffs take what is left" },
  },
});
