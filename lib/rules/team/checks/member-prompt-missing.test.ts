import { teamRuleTable } from "@/test/team-rule-table";
import { memberPromptMissing } from "./member-prompt-missing";

teamRuleTable(memberPromptMissing, {
  passes: {},
  reports: {
    "a blank prompt": {
      picker: { prompt: " " },
      says: "`picker` has no prompt",
      at: "members.1.prompt",
    },
  },
});
