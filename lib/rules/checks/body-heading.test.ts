import { ruleTable } from "@/test/rule-table";
import { bodyHeading } from "./body-heading";

ruleTable(bodyHeading, {
  passes: {
    "a second-level heading": { format: "legion", prompt: "Hello.\n\n## Mission" },
  },
  reports: {
    "a heading only inside a fence": {
      format: "legion",
      prompt: "```sh\n# a comment\n```",
      says: "no # or ## heading",
    },
    "a third-level heading": {
      format: "legion",
      prompt: "### Mission",
      says: "no # or ## heading",
    },
  },
});
