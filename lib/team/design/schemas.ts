import { isRecord, type JsonRecord } from "@/lib/formats/json";
import { AMOUNT, FLAG, oneOf } from "../templates/field-schemas";
import type { Field } from "./flow/cases";

/** The schema with one more field, at a dotted path. */
export function withField(
  schema: JsonRecord | null,
  path: string,
  field: JsonRecord,
  isRequired = true,
): JsonRecord {
  const [name = "", ...rest] = path.split(".");
  const properties = isRecord(schema?.properties) ? schema.properties : {};
  const inner = properties[name];
  const value =
    rest.length === 0
      ? field
      : withField(isRecord(inner) ? inner : null, rest.join("."), field, isRequired);
  const listed = Array.isArray(schema?.required) ? schema.required : [];
  const required = [...new Set([...listed, ...(isRequired ? [name] : [])])];
  return {
    type: "object",
    ...schema,
    properties: { ...properties, [name]: value },
    ...(required.length > 0 && { required }),
  };
}

export function schemaOfField({ path, values, description }: Field): JsonRecord {
  if (values === null)
    return { ...AMOUNT, ...(/days$/.test(path) && { type: "integer" }), description };
  const names = values.filter((value) => typeof value === "string");
  return { ...(names.length > 0 ? oneOf(...names) : FLAG), description };
}
