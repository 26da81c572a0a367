import type { JsonRecord } from "@/lib/formats/json";
import type { FieldList } from "./structure";

export const TEXT: JsonRecord = { type: "string" };
export const TEXTS: JsonRecord = { type: "array", items: TEXT };
export const FLAG: JsonRecord = { type: "boolean" };
export const COUNT: JsonRecord = { type: "integer", minimum: 0 };
export const AMOUNT: JsonRecord = { type: "number", minimum: 0 };

export function oneOf(...values: string[]): JsonRecord {
  return { type: "string", enum: values };
}

export function rowsOf(properties: Record<string, JsonRecord>): JsonRecord {
  return { type: "array", items: { type: "object", properties } };
}

interface Leaf {
  keys: string[];
  schema: JsonRecord;
  required: boolean;
}

/** The nested JSON Schema of some of a template's fields. */
export function schemaOf(fields: Record<string, JsonRecord>, list: FieldList): JsonRecord {
  return objectOf(
    [...list.required, ...(list.optional ?? [])].map((path) => {
      const schema = fields[path];
      if (!schema) throw new Error(`The template has no field ${path}.`);
      return { keys: path.split("."), schema, required: list.required.includes(path) };
    }),
  );
}

function objectOf(leaves: Leaf[]): JsonRecord {
  const properties: JsonRecord = {};
  const required: string[] = [];
  for (const name of new Set(leaves.flatMap(({ keys }) => keys.slice(0, 1)))) {
    const inner = leaves
      .filter(({ keys }) => keys[0] === name)
      .map((leaf) => ({ ...leaf, keys: leaf.keys.slice(1) }));
    properties[name] = inner.find(({ keys }) => keys.length === 0)?.schema ?? objectOf(inner);
    if (inner.some((leaf) => leaf.required)) required.push(name);
  }
  return { type: "object", properties, ...(required.length > 0 && { required }) };
}
