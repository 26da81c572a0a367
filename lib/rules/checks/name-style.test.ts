import { ruleTable } from "@/test/rule-table";
import { nameStyle } from "./name-style";

ruleTable(nameStyle, {
  passes: {
    "a Chinese name": { name: "果园管家" },
    "a display name in Copilot": { format: "copilot", name: "Orchard Keeper" },
  },
  reports: {
    "a display name": {
      name: "Orchard Keeper",
      says: "capitals or spaces",
      offers: "name: orchard-keeper",
    },
  },
});
