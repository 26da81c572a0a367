import { teamRuleTable } from "@/test/team-rule-table";
import { schemaMissing } from "./schema-missing";

teamRuleTable(schemaMissing, {
  passes: {},
  reports: {
    "one schema": {
      picker: { outputSchema: null },
      says: "no output schema",
      at: "members.1.outputSchema",
    },
    "both, in one finding": {
      picker: { inputSchema: null, outputSchema: null },
      says: "no input or output schema",
    },
  },
});
