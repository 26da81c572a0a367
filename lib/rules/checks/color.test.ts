import { ruleTable } from "@/test/rule-table";
import { color } from "./color";

ruleTable(color, {
  passes: {
    "one of the eight": { format: "legion", keys: "color: pink" },
  },
  reports: {
    "no colour": { format: "legion", says: "needs a colour" },
    capitals: {
      format: "legion",
      keys: "color: Green",
      says: "Green",
      at: "Green",
      fixed: "color: green",
    },
    "a hex colour": {
      profiles: ["legion"],
      keys: 'color: "#ff0000"',
      says: "#ff0000",
      offers: "red",
    },
  },
});
