import { ruleTable } from "@/test/rule-table";
import { nameFormat } from "./name-format";

ruleTable(nameFormat, {
  passes: {
    "a slug with digits": { format: "legion", name: "orchard-2" },
    "a display name outside Legion": { name: "Orchard Keeper" },
  },
  reports: {
    "a display name": {
      format: "legion",
      name: "Orchard Keeper",
      says: "Orchard Keeper",
      at: "Orchard Keeper",
      offers: "name: orchard-keeper",
    },
    "one letter": { format: "legion", name: "o", says: "does not accept" },
    "a leading digit under the profile": {
      profiles: ["legion"],
      name: "3d-orchard",
      says: "3d-orchard",
    },
  },
});
