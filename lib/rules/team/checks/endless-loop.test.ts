import { teamRuleTable } from "@/test/team-rule-table";
import { endlessLoop } from "./endless-loop";

const back = { handoffs: [{ target: "desk" }] };
const whileRipe = [{ condition: "ripe == true", target: "picker" }];

teamRuleTable(endlessLoop, {
  passes: {
    "a hub that says when it is done": {
      desk: { handoffs: whileRipe, doneWhen: "ripe == false", escalations: [] },
      picker: back,
    },
    "a loop that a person can end": { desk: { handoffs: whileRipe }, picker: back },
    "rework on a condition": {
      packer: { handoffs: [{ condition: "bruised == true", target: "picker" }] },
    },
    "a branch that leaves the loop": {
      picker: {
        handoffs: [
          { condition: "ripe == true", target: "packer" },
          { condition: "otherwise", target: "desk" },
        ],
      },
    },
    "a way out to an unknown member": {
      picker: { handoffs: [{ condition: "ripe == true", target: "pakcer" }, { target: "desk" }] },
    },
  },
  reports: {
    "a circle, once": {
      packer: back,
      says: "`desk`, `picker` and `packer`, in a loop with no way out",
      at: "members.2.handoffs.0.target",
    },
    "a member that hands to itself": {
      packer: { handoffs: [{ target: "packer" }] },
      says: "`packer` hands work to itself",
    },
    "a “done when” that a handoff always beats": {
      picker: { ...back, doneWhen: "ripe == false" },
      says: "`desk` and `picker`",
    },
    "a way out behind a handoff that always holds": {
      picker: { handoffs: [{ target: "desk" }, { condition: "ripe == true", target: "packer" }] },
      says: "`desk` and `picker`",
    },
    "a copy that goes round in a mesh": {
      pattern: "mesh",
      picker: { handoffs: [{ target: "packer" }, { target: "desk" }] },
      says: "`desk` and `picker`",
    },
    "a hub that never says it is done": {
      desk: { handoffs: whileRipe, escalations: [] },
      picker: back,
      severity: "warning",
      says: "no way out",
    },
  },
});
