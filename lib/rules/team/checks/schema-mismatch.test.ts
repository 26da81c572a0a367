import type { JsonRecord } from "@/lib/formats/json";
import { teamRuleTable } from "@/test/team-rule-table";
import { schemaMismatch } from "./schema-mismatch";

function schema(properties: JsonRecord): JsonRecord {
  return { type: "object", properties, required: Object.keys(properties) };
}

const number = { type: "number" };
const gives = (fields: JsonRecord) => ({ outputSchema: schema(fields) });
const takes = (fields: JsonRecord) => ({ inputSchema: schema(fields) });
const grades = (...values: string[]) => ({ grade: { type: "string", enum: values } });
const onGrade = (grade: string) => [{ condition: `grade == "${grade}"`, target: "packer" }];

teamRuleTable(schemaMismatch, {
  passes: {
    "fields from the input and from two members": {
      desk: { ...takes({ order: number }), ...gives({ row: number }) },
      picker: gives({ weight: { type: "integer" } }),
      packer: takes({ order: number, row: number, weight: number }),
    },
    "a sender that declares nothing": {
      picker: { outputSchema: null },
      packer: takes({ weight: number }),
    },
    "an optional field": {
      picker: gives({ row: number }),
      packer: { inputSchema: { properties: { weight: number }, required: [] } },
    },
    "a field inside an open object": {
      picker: gives({ crate: { type: "object" } }),
      packer: takes({ crate: schema({ weight: number }) }),
    },
    "values that the condition keeps out": {
      picker: { ...gives(grades("a", "b")), handoffs: onGrade("a") },
      packer: takes(grades("a")),
    },
    "branches of a mesh that join": {
      pattern: "mesh",
      desk: { ...gives({ row: number }), handoffs: [{ target: "picker" }, { target: "weigher" }] },
      picker: gives({ count: number }),
      more: [{ id: "weigher", ...gives({ weight: number }), handoffs: [{ target: "packer" }] }],
      packer: takes({ count: number, weight: number }),
    },
    "an object that is sent whole": {
      picker: {
        ...gives({ crate: schema({ weight: number }) }),
        handoffs: [{ target: "packer", data: ["crate"] }],
      },
      packer: takes({ crate: schema({ weight: number }) }),
    },
  },
  reports: {
    "a field that never comes, where the schema does not say what it requires": {
      picker: gives({ row: number }),
      packer: { inputSchema: { type: "object", properties: { weight: number } } },
      says: "`packer` takes `weight`, which neither `picker`",
      severity: "info",
    },
    "required fields that nobody gives": {
      picker: gives({ row: number }),
      packer: takes({ weight: number, crate: schema({ lid: number }) }),
      says: "`packer` requires `weight` and `crate`, which neither `picker`",
      at: "members.1.handoffs.0.target",
    },
    "a branch that skips the producer": {
      desk: {
        ...gives({ row: number }),
        handoffs: [
          { condition: "row > 1", target: "picker" },
          { condition: "otherwise", target: "packer" },
        ],
      },
      picker: gives({ weight: number }),
      packer: takes({ weight: number }),
      says: "neither `desk`",
      at: "members.0.handoffs.1.target",
    },
    "another type": {
      picker: gives({ weight: { type: "string" } }),
      packer: takes({ weight: number }),
      severity: "error",
      says: "`picker` gives `weight` as `string`, but `packer` takes `number`",
    },
    "fractions for whole numbers": {
      picker: gives({ weight: number }),
      packer: takes({ weight: { type: "integer" } }),
      says: "takes `integer`",
    },
    "another type of item": {
      picker: gives({ tags: { type: "array", items: number } }),
      packer: takes({ tags: { type: "array", items: { type: "string" } } }),
      severity: "error",
      says: "`tags[]`",
    },
    "a value that is not taken": {
      picker: gives(grades("a", "b")),
      packer: takes(grades("a")),
      says: 'as `"b"`, but `packer` takes only `"a"`',
    },
    "a condition that lets through only the wrong value": {
      picker: { ...gives(grades("a", "b")), handoffs: onGrade("b") },
      packer: takes(grades("a")),
      severity: "error",
      says: '`"b"`',
    },
    "a data list that leaves a field out": {
      picker: {
        ...gives({ row: number, weight: number }),
        handoffs: [{ target: "packer", data: ["row"] }],
      },
      packer: takes({ weight: number }),
      says: "leaves out of its data",
      at: "members.1.handoffs.0.data",
      offers: "Send weight too",
    },
    "a workflow's next step": {
      picker: { ...gives({ row: number }), handoffs: [] },
      packer: takes({ weight: number }),
      workflows: [{ steps: [{ member: "picker" }, { member: "packer" }] }],
      says: "requires `weight`",
      at: "workflows.0.steps.0.member",
    },
  },
});
