import { teamRuleTable } from "@/test/team-rule-table";
import { memberLimit } from "./member-limit";

const extras = (length: number) => Array.from({ length }, (_, index) => ({ id: `hand-${index}` }));

teamRuleTable(memberLimit, {
  passes: { "200 members": { more: extras(197) } },
  reports: {
    "201 members": {
      more: extras(198),
      says: "201 members, and the limit is 200",
      at: "members.200",
    },
  },
});
