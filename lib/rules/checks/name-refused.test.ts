import { ruleTable } from "@/test/rule-table";
import { nameRefused } from "./name-refused";

ruleTable(nameRefused, {
  passes: {
    "capitals in Claude Code": { name: "Orchard Keeper" },
  },
  reports: {
    "a colon in Claude Code": {
      name: "farm:orchard",
      says: "does not load",
      at: "farm:orchard",
      offers: "name: farm-orchard",
    },
    "capitals in Gemini CLI": {
      format: "gemini",
      name: "Orchard",
      says: "Gemini CLI",
      offers: "name: orchard",
    },
  },
});
