import { teamRuleTable } from "@/test/team-rule-table";
import { schemaInvalid } from "./schema-invalid";

teamRuleTable(schemaInvalid, {
  passes: {
    "fields named like keywords": {
      picker: {
        inputSchema: { properties: { type: { type: ["string", "null"] }, required: true } },
      },
    },
    "keywords of one's own": {
      picker: {
        inputSchema: { "x-unit": 3, examples: [{ type: "pear" }], additionalProperties: false },
      },
    },
  },
  reports: {
    "another language's type": {
      picker: {
        outputSchema: { properties: { crates: { type: "array", items: { type: "int" } } } },
      },
      says: "`properties.crates.items.type` is `int`",
      at: "members.1.outputSchema.properties.crates.items.type",
      offers: "Change to integer",
    },
    "a type with a capital": {
      picker: { inputSchema: { type: "Object" } },
      says: "The input schema of `picker`",
      fixed: "Change to object",
    },
    "a flag for the list of required fields": {
      picker: { inputSchema: { required: true } },
      says: "`required` is `true`",
    },
    "a word for a schema": {
      picker: { inputSchema: { properties: { weight: "number" } } },
      says: "`properties.weight`",
    },
    "a broken pattern": {
      picker: { inputSchema: { anyOf: [{ pattern: "(" }] } },
      says: "`anyOf.0.pattern`",
    },
    "crossed bounds": {
      picker: { inputSchema: { minimum: 5, maximum: 1 } },
      says: "`maximum` is `1`",
    },
  },
});
