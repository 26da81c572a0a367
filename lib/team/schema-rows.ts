import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";

/** One field of a JSON Schema, as a form shows it. */
export interface SchemaRow {
  /** Dotted, as conditions name it. */
  path: string;
  required: boolean;
  schema: JsonRecord;
}

/** The schema's innermost fields. */
export function rowsOfSchema(schema: JsonRecord | null, prefix = ""): SchemaRow[] {
  return Object.entries(recordAt(schema, "properties")).flatMap(([name, field]) => {
    const own = isRecord(field) ? field : {};
    const inner = rowsOfSchema(own, `${prefix}${name}.`);
    const required = requiredIn(schema).includes(name);
    return inner.length > 0 ? inner : { path: prefix + name, required, schema: own };
  });
}

/** The schema with just these fields. Whatever else it says, at any level, is kept. */
export function schemaOfRows(rows: readonly SchemaRow[], before: JsonRecord | null): JsonRecord {
  const groups = new Map<string, SchemaRow[]>();
  for (const row of rows) {
    const [name = "", ...rest] = row.path.split(".");
    if (name) groups.set(name, [...(groups.get(name) ?? []), { ...row, path: rest.join(".") }]);
  }
  const properties = new Map<string, Json>();
  const required: string[] = [];
  for (const [name, group] of groups) {
    const inner = group.filter(({ path }) => path !== "");
    const old = recordAt(before, "properties")[name];
    const parent = isRecord(old) && rowsOfSchema(old).length > 0 ? old : null;
    properties.set(name, inner.length > 0 ? schemaOfRows(inner, parent) : (group[0]?.schema ?? {}));
    // An object may be optional although its fields are required, and the rows do not show that.
    const isUntouched = parent && requiredPaths(rowsOfSchema(parent)) === requiredPaths(inner);
    const isRequired = isUntouched
      ? requiredIn(before).includes(name)
      : group.some((row) => row.required);
    if (isRequired) required.push(name);
  }
  const { required: _, ...kept } = before ?? {};
  return {
    type: "object",
    ...kept,
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  };
}

function requiredPaths(rows: readonly SchemaRow[]): string {
  return rows.flatMap(({ path, required }) => (required ? path : [])).join();
}

function recordAt(schema: JsonRecord | null, key: string): JsonRecord {
  const value = schema?.[key];
  return isRecord(value) ? value : {};
}

function requiredIn(schema: JsonRecord | null): Json[] {
  return Array.isArray(schema?.required) ? schema.required : [];
}
