import { ruleTable } from "@/test/rule-table";
import { dashesInFrontmatter } from "./dashes-in-frontmatter";

ruleTable(dashesInFrontmatter, {
  passes: {
    "a rule in the prompt": { prompt: "Above.\n\n---\n\nBelow." },
  },
  reports: {
    "the tools that are then granted": {
      description: "Waters trees --- never lawns",
      keys: "tools: Read",
      says: "every tool",
      at: "---",
      fixed: "\\u002d never lawns",
    },
    "dashes in a comment": {
      keys: "# ----- access -----\ntools: Read",
      says: "every tool",
      fixed: "# -- access --\n",
    },
    "a warning where the host reads on": {
      format: "gemini",
      description: "Waters trees --- never lawns",
      says: "would end",
      severity: "warning",
      fixed: "\\u002d",
    },
  },
});
