import { ruleTable } from "@/test/rule-table";
import { division } from "./division";

ruleTable(division, {
  passes: {
    "one of the ten": { format: "legion", keys: "division: Spatial Computing" },
    "a key that a Claude file keeps for itself": {
      profiles: ["legion"],
      keys: "division: Testing",
    },
  },
  reports: {
    "no division": { profiles: ["legion"], says: "needs a division" },
    "an unknown one": {
      format: "legion",
      keys: "division: Farming",
      says: "Farming",
      at: "Farming",
    },
  },
});
