import { ruleTable } from "@/test/rule-table";
import { descriptionMissing } from "./description-missing";

ruleTable(descriptionMissing, {
  passes: {
    "a description": {},
  },
  reports: {
    "none in Claude Code": { description: null, says: "Claude Code does not load" },
    "none in OpenCode as a warning": {
      format: "opencode",
      description: null,
      says: "nothing to choose",
      severity: "warning",
    },
    "none for a strict target": {
      format: "opencode",
      profiles: ["gemini"],
      description: null,
      says: "Gemini CLI",
    },
  },
});
