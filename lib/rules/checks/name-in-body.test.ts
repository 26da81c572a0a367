import { ruleTable } from "@/test/rule-table";
import { nameInBody } from "./name-in-body";

ruleTable(nameInBody, {
  passes: {
    "the name in a sentence": { format: "legion", prompt: "You are orchard." },
  },
  reports: {
    "a body without it": { format: "legion", says: "never mentions the name “orchard”" },
  },
});
