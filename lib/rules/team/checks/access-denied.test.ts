import { teamRuleTable } from "@/test/team-rule-table";
import { accessDenied } from "./access-denied";

const ledger = (...access: string[]) => ({ dataStores: [{ name: "ledger", access }] });
const workflows = [
  {
    steps: [
      { member: "picker", inputFrom: "ledger" },
      { member: "picker", outputTo: "ledger" },
    ],
  },
];
const readers = { access: [{ member: "picker", permissions: ["read" as const] }] };

teamRuleTable(accessDenied, {
  passes: {
    "a store with no access list": { workflows, resources: ledger() },
    "access by id": { workflows, resources: ledger("picker") },
    "access by role type": { workflows, resources: ledger("specialist") },
    "a misspelt grant, which another rule reports": { workflows, resources: ledger("pickr") },
    "a permitted read": { sharedContext: readers, picker: { doneWhen: "context.closed == true" } },
  },
  reports: {
    "a store used twice without access": {
      workflows,
      resources: ledger("packer"),
      says: "`picker` uses the data store `ledger`",
      at: "workflows.0.steps.0.inputFrom",
    },
    "a condition on the context": {
      sharedContext: readers,
      packer: { doneWhen: "context.closed == true" },
      says: "`packer` reads the shared context",
      at: "members.2.doneWhen",
    },
    "a step that writes with leave only to read": {
      sharedContext: readers,
      workflows: [{ steps: [{ member: "picker", outputTo: "shared_context" }] }],
      says: "writes to the shared context",
    },
    "an output into the context": {
      sharedContext: readers,
      picker: { outputSchema: { properties: { context: { type: "object" } } } },
      says: "writes to",
      at: "members.1.outputSchema",
    },
  },
});
