import { teamRuleTable } from "@/test/team-rule-table";
import { unknownTarget } from "./unknown-target";

const handing = (target: string) => ({ picker: { handoffs: [{ target }] } });

teamRuleTable(unknownTarget, {
  passes: {
    "role types and everyone in an access list": {
      resources: { dataStores: [{ access: ["validator", "specialists", "*"] }] },
    },
    "a step that gives to the outside": {
      workflows: [{ steps: [{ member: "desk", inputFrom: "trigger", outputTo: "customer" }] }],
    },
  },
  reports: {
    "a stranger": {
      ...handing("driver"),
      says: "A handoff goes to `driver`, which does not exist",
      at: "members.1.handoffs.0.target",
    },
    "a slip": { ...handing("pakcer"), says: "`pakcer`", offers: "Change to packer" },
    "a capital": { ...handing("Packer"), says: "`Packer`", fixed: "Change to packer" },
    "a member's title": {
      ...handing("Crate Filler"),
      packer: { role: "Crate filler" },
      says: "`Crate Filler`",
      offers: "Change to packer",
    },
    "part of an id": {
      ...handing("driver"),
      more: [{ id: "van-driver" }],
      says: "`driver`",
      offers: "Change to van-driver",
    },
    "no target": { ...handing(""), says: "goes to nobody" },
    "the coordinator": {
      coordinator: "dsek",
      says: "The coordinator is `dsek`",
      at: "coordinator",
      offers: "Change to desk",
    },
    "a step": { workflows: [{ steps: [{ member: "driver" }] }], says: "step is given to `driver`" },
    "a slip in a store's name": {
      resources: { dataStores: [{ name: "ledger" }] },
      workflows: [{ steps: [{ member: "desk", outputTo: "leger" }] }],
      severity: "warning",
      says: "`leger`",
      offers: "Change to ledger",
    },
    "a grant, whose fix is never safe": {
      sharedContext: { access: [{ member: "Picker" }] },
      severity: "warning",
      says: "Access is granted to `Picker`",
      offers: "Change to picker",
    },
    "one name all over a scenario, once": {
      scenarios: [
        {
          outputs: { pickr: [{}] },
          faults: [{ member: "pickr" }],
          expected: { route: ["desk", "pickr"], handoffs: ["desk → otherwise → pickr"] },
        },
      ],
      severity: "warning",
      says: "in 3 more places",
      offers: "Change to picker",
    },
  },
});
