import { ruleTable } from "@/test/rule-table";
import { mergeConflict } from "./merge-conflict";

ruleTable(mergeConflict, {
  passes: {
    "an example in a fence": { prompt: "```\n<<<<<<< ours\n=======\n>>>>>>> theirs\n```" },
  },
  reports: {
    "markers in the prompt": {
      prompt: "<<<<<<< ours\nDrip.\n=======\nSpray.\n>>>>>>> theirs",
      says: "never resolved",
      at: "<<<<<<< ours",
    },
  },
});
