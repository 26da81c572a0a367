import { teamRuleTable } from "@/test/team-rule-table";
import { noPathToHuman } from "./no-path-to-human";

const alone = { escalations: [] };
const payer = { id: "cashier", description: "Issues refunds for spoilt fruit." };

teamRuleTable(noPathToHuman, {
  passes: {
    "a step that escalates": {
      desk: alone,
      workflows: [{ steps: [{ member: "packer", onFailure: "escalate" }] }],
    },
    "high stakes after a gate": { packer: { handoffs: [{ target: "cashier" }] }, more: [payer] },
  },
  reports: {
    "no escalation, once": {
      desk: alone,
      packer: payer,
      says: "no path to a human",
      at: "members.0.escalations",
    },
    "high stakes on a route of their own": {
      more: [{ ...payer, triggers: [{ value: "complaint" }] }],
      says: "`cashier` has high stakes",
      at: "members.3.escalations",
    },
  },
});
