import { teamRuleTable } from "@/test/team-rule-table";
import { patternContradicted } from "./pattern-contradicted";

const rework = { handoffs: [{ condition: "bruised == true", target: "picker" }] };
const toBoth = {
  handoffs: [
    { condition: "ripe == true", target: "picker" },
    { condition: "otherwise", target: "packer" },
  ],
};

teamRuleTable(patternContradicted, {
  passes: {
    "a pipeline that branches and joins": { desk: toBoth },
    "anything in a mesh": { pattern: "mesh", packer: rework },
    "spokes that return": {
      pattern: "hub-and-spoke",
      desk: toBoth,
      picker: { handoffs: [{ target: "desk" }] },
    },
    "consumers that feed a collector": {
      pattern: "broadcast",
      desk: toBoth,
      picker: { handoffs: [{ target: "clerk" }] },
      more: [{ id: "clerk" }],
    },
    "an endless loop, which another rule reports": { packer: { handoffs: [{ target: "desk" }] } },
  },
  reports: {
    "a spoke that skips the hub": {
      pattern: "hub-and-spoke",
      says: "`picker` hands work to `packer`, but in hub-and-spoke",
      at: "members.1.handoffs.0.target",
    },
    "a pipeline that goes back": {
      packer: rework,
      says: "never goes back",
      at: "members.2.handoffs.0.target",
    },
    "consumers that talk": {
      pattern: "broadcast",
      desk: toBoth,
      says: "consumers do not pass work",
    },
  },
});
