import { ruleTable } from "@/test/rule-table";
import { byteOrderMark } from "./byte-order-mark";

ruleTable(byteOrderMark, {
  passes: {
    "plain UTF-8": {},
  },
  reports: {
    "a mark": { encoding: "utf-8-bom", says: "byte-order mark", fixed: "name: orchard" },
    "an error where the host refuses it": {
      format: "gemini",
      encoding: "utf-8-bom",
      says: "Gemini CLI does not read",
      severity: "error",
      fixed: "name: orchard",
    },
  },
});
