import { ruleTable, textOf } from "@/test/rule-table";
import { lineEnds } from "./line-ends";

ruleTable(lineEnds, {
  passes: {
    CRLF: { text: textOf().replaceAll("\n", "\r\n") },
  },
  reports: {
    "CR alone": { text: textOf().replaceAll("\n", "\r"), says: "does not load", fixed: textOf() },
  },
});
