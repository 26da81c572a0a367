import { teamRuleTable } from "@/test/team-rule-table";
import { fieldUnproduced } from "./field-unproduced";

const crate = {
  properties: { crate: { type: "object", properties: { weight: { type: "number" } } } },
};
const picker = { outputSchema: { properties: { picked: { type: "boolean" } } } };

teamRuleTable(fieldUnproduced, {
  passes: {
    "a member whose schemas list nothing": { picker: { doneWhen: "crate.weight > 5" } },
    "a field of the team's input": {
      desk: { inputSchema: crate },
      picker: { ...picker, doneWhen: "crate.weight > 5 AND picked == true" },
    },
    "a field inside an open object": {
      picker: {
        outputSchema: { properties: { crate: { type: "object" } } },
        doneWhen: "crate.lid.shut == true",
      },
    },
    "a field that a spoke brings back": {
      desk: { inputSchema: crate, doneWhen: "picked == true" },
      picker: { ...picker, handoffs: [{ target: "desk" }] },
    },
    "plain words": { picker: { ...picker, doneWhen: "the crate looks full" } },
  },
  reports: {
    "a slip, twice in one condition": {
      picker: { outputSchema: crate, doneWhen: "5 < crate.wieght AND crate.wieght < 9" },
      says: "`picker` tests `crate.wieght`",
      underlines: "crate.wieght",
      offers: "Change to crate.weight",
    },
    "a field without its object": {
      picker: { outputSchema: crate, doneWhen: "weight > 5" },
      says: "`weight`",
      offers: "Change to crate.weight",
    },
    "a field that comes only later": {
      picker: { ...picker, doneWhen: "crate.weight > 5" },
      packer: { outputSchema: crate },
      says: "neither it nor any member before it",
    },
    "a field that is sent": {
      picker: { ...picker, handoffs: [{ target: "packer", data: ["picked", "colour"] }] },
      says: "sends `colour`",
      at: "members.1.handoffs.0.data.1",
    },
  },
});
