import { ruleTable } from "@/test/rule-table";
import { nameMissing } from "./name-missing";

ruleTable(nameMissing, {
  passes: {
    "OpenCode, which names agents by file": { format: "opencode", name: null },
  },
  reports: {
    "Claude Code": { name: null, says: "does not load", offers: "---\nname: orchard\n" },
    Codex: { format: "codex", name: null, says: "Codex does not load", offers: 'name = "orchard"' },
  },
});
