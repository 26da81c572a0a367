import { isRecord, type Json, type JsonRecord, stringOf } from "@/lib/formats/json";

/** What one schema promises or demands of a field. */
export interface Declared {
  /** Empty when any type will do. */
  types: string[];
  values: Json[] | null;
  /** It and every object around it are required. */
  isRequired: boolean;
  /** The schema does not say what is inside it, so anything may be. */
  isOpen: boolean;
}

/** By dotted path. The items of a list are under `path[]`. */
export type DeclaredFields = ReadonlyMap<string, Declared>;

const COMBINERS = ["$ref", "allOf", "anyOf", "oneOf", "patternProperties"];
const NONE: DeclaredFields = new Map();
const known = new WeakMap<JsonRecord, DeclaredFields>();

export function declaredIn(schema: JsonRecord | null): DeclaredFields {
  if (!schema) return NONE;
  const fields = known.get(schema) ?? new Map(inside(schema, "", true));
  known.set(schema, fields);
  return fields;
}

/** Whether the schema lists its fields, so that one which is not listed can be missed. */
export function isExplicit(schema: JsonRecord | null): boolean {
  return schema !== null && !isOpen(schema);
}

/** Whether the field is declared, or lies inside one that may hold anything. */
export function provides(fields: DeclaredFields, path: string): boolean {
  if (fields.has(path)) return true;
  for (let dot = path.indexOf("."); dot > 0; dot = path.indexOf(".", dot + 1)) {
    if (fields.get(path.slice(0, dot))?.isOpen) return true;
  }
  return false;
}

function inside(schema: JsonRecord, prefix: string, isRequired: boolean): [string, Declared][] {
  const properties = isRecord(schema.properties) ? schema.properties : {};
  const required = Array.isArray(schema.required) ? schema.required.map(stringOf) : [];
  return [...new Set([...Object.keys(properties), ...required])].flatMap((name) =>
    describe(properties[name], prefix + name, isRequired && required.includes(name)),
  );
}

function describe(
  value: Json | undefined,
  path: string,
  isRequired: boolean,
): [string, Declared][] {
  const schema = isRecord(value) ? value : {};
  const types = [schema.type].flat().filter((type) => typeof type === "string");
  const listed = schema.const === undefined ? schema.enum : [schema.const];
  const values = Array.isArray(listed) ? listed : null;
  const isScalar = types.length > 0 && !types.includes("object") && !types.includes("array");
  const own = { types, values, isRequired, isOpen: !isScalar && !values && isOpen(schema) };
  return [
    [path, own],
    ...inside(schema, `${path}.`, isRequired),
    ...(isRecord(schema.items) ? describe(schema.items, `${path}[]`, false) : []),
  ];
}

function isOpen(schema: JsonRecord): boolean {
  const { properties, additionalProperties } = schema;
  if (additionalProperties || COMBINERS.some((key) => key in schema)) return true;
  return !isRecord(properties) || Object.keys(properties).length === 0;
}
