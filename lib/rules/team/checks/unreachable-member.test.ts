import { teamRuleTable } from "@/test/team-rule-table";
import { unreachableMember } from "./unreachable-member";

const quiet = { handoffs: [] };

teamRuleTable(unreachableMember, {
  passes: {
    "a coordinator that dispatches": { desk: quiet, picker: quiet },
    "a loose set of agents": { coordinator: null, desk: quiet, picker: quiet },
    "a member with its own trigger": { more: [{ id: "driver", triggers: [{ value: "van_due" }] }] },
    "a member in a workflow": {
      more: [{ id: "driver" }],
      workflows: [{ steps: [{ member: "packer" }, { member: "driver" }] }],
    },
    "a member behind a slip, which another rule reports": {
      picker: { handoffs: [{ target: "pakcer" }] },
    },
  },
  reports: {
    "a member that nobody names": {
      more: [{ id: "driver" }],
      says: "Nothing reaches `driver`.",
      at: "members.3.id",
    },
    "a chain, at its head": {
      more: [
        { id: "driver" },
        { id: "loader", handoffs: [{ target: "driver" }, { target: "desk" }] },
      ],
      says: "Nothing reaches `loader`, and so nothing reaches `driver`.",
    },
    "an island, once": {
      more: [
        { id: "driver", handoffs: [{ target: "loader" }] },
        { id: "loader", handoffs: [{ target: "driver" }] },
      ],
      says: "`driver`",
    },
  },
});
