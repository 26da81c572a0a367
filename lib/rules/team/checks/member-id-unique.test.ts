import { teamRuleTable } from "@/test/team-rule-table";
import { memberIdUnique } from "./member-id-unique";

teamRuleTable(memberIdUnique, {
  passes: { "two members with no id, which another rule reports": { more: [{}, {}] } },
  reports: {
    "a repeated id": {
      more: [{ id: "packer" }],
      says: "already has the id `packer`",
      at: "members.3.id",
      offers: "Rename to packer-2",
    },
    "ids that differ in capitals": {
      more: [{ id: "Desk" }],
      says: "`Desk`",
      offers: "Rename to Desk-2",
    },
  },
});
