import { teamRuleTable } from "@/test/team-rule-table";
import { markdownNesting } from "./markdown-nesting";

const DEEP = `${"- ".repeat(65)}Pick.`;

teamRuleTable(markdownNesting, {
  passes: { "64 levels": { picker: { prompt: DEEP.slice(2) } } },
  reports: {
    "a deep prompt": {
      picker: { prompt: `Orders.\n\n${DEEP}` },
      says: "more than 64 levels",
      at: "members.1.prompt",
      underlines: DEEP,
    },
    "a deep soul": { packer: { soul: DEEP }, says: "The soul of", at: "members.2.soul" },
  },
});
