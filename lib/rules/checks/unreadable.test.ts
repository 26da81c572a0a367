import { ruleTable } from "@/test/rule-table";
import { unreadable } from "./unreadable";

ruleTable(unreadable, {
  passes: {
    "a sound file": {},
  },
  reports: {
    "a file without frontmatter": { text: "Water the trees.\n", says: "no frontmatter" },
    "frontmatter that never closes": {
      text: "---\nname: orchard\n\nWater the trees.\n",
      says: "never closed",
      at: "---",
    },
    "broken TOML": { format: "codex", text: 'name = "orchard\n', says: "not valid TOML" },
  },
});
