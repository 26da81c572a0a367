import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { LIMITS } from "@/lib/limits";
import type { Member } from "../member";
import { entryOf, type Team } from "../team";
import type { Literal } from "./condition";
import { upstreamOf } from "./upstream";

const FIELD_TYPES = ["string", "number", "integer", "boolean", "array", "object"] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export interface Bound {
  value: number;
  inclusive: boolean;
}

/** What schemas say of one field. Each part is null where they say nothing. */
export interface Field {
  type: FieldType | null;
  /** The only values that it may have. */
  values: Literal[] | null;
  minimum: Bound | null;
  maximum: Bound | null;
}

/** By dotted path. An object is listed as well as the fields in it. */
export type Fields = ReadonlyMap<string, Field>;

export const ANY_FIELD: Field = { type: null, values: null, minimum: null, maximum: null };

type Producers = Map<string, { by: Member; field: Field }[]>;

const NO_FIELDS: Fields = new Map();
const cache = new WeakMap<JsonRecord, Fields>();
const producersCache = new WeakMap<Team, Producers>();

export function fieldsOfSchema(schema: JsonRecord | null): Fields {
  if (!schema) return NO_FIELDS;
  const fields = cache.get(schema) ?? new Map(propertiesOf(schema, "", 0));
  cache.set(schema, fields);
  return fields;
}

/**
 * What a member's conditions see, or only the given `paths` of it. Its own schemas have the last
 * word. Any other field is what the team's input, or a member on the way to it, makes it.
 */
export function fieldsAt(team: Team, member: Member, paths?: readonly string[]): Fields {
  const taken = fieldsOfSchema(member.inputSchema);
  const made = fieldsOfSchema(member.outputSchema);
  const given = fieldsOfSchema(entryOf(team)?.inputSchema ?? null);
  const inherited = (path: string): Field | undefined =>
    (producersIn(team).get(path) ?? [])
      .filter(({ by }) => upstreamOf(team, member).has(by))
      .reduce((sum, { field }) => (sum ? either(sum, field) : field), given.get(path));
  const fields = new Map<string, Field>();
  for (const path of new Set(
    paths ?? [...given.keys(), ...producersIn(team).keys(), ...taken.keys()],
  )) {
    const field = made.get(path) ?? taken.get(path) ?? inherited(path);
    if (field) fields.set(path, field);
  }
  return fields;
}

function producersIn(team: Team): Producers {
  const known = producersCache.get(team);
  if (known) return known;
  const producers: Producers = new Map();
  for (const by of team.members) {
    fieldsOfSchema(by.outputSchema).forEach((field, path) => {
      if (!producers.has(path)) producers.set(path, []);
      producers.get(path)?.push({ by, field });
    });
  }
  producersCache.set(team, producers);
  return producers;
}

function propertiesOf(schema: JsonRecord, prefix: string, depth: number): [string, Field][] {
  if (!isRecord(schema.properties) || depth > LIMITS.nesting) return [];
  return Object.entries(schema.properties).flatMap(([key, property]): [string, Field][] => {
    const path = prefix + key;
    if (!isRecord(property)) return [[path, ANY_FIELD]];
    return [[path, fieldOf(property)], ...propertiesOf(property, `${path}.`, depth + 1)];
  });
}

function fieldOf(schema: JsonRecord): Field {
  const types = FIELD_TYPES.filter((type) => [schema.type].flat().includes(type));
  const listed = schema.const === undefined ? schema.enum : [schema.const];
  const values = Array.isArray(listed) ? listed.filter(isLiteral) : [];
  return {
    type: types.length === 1 ? (types[0] ?? null) : null,
    values: values.length > 0 ? values : null,
    minimum: boundOf(schema.minimum, schema.exclusiveMinimum, 1),
    maximum: boundOf(schema.maximum, schema.exclusiveMaximum, -1),
  };
}

function isLiteral(value: Json): value is Literal {
  return value === null || typeof value !== "object";
}

/** Older drafts of JSON Schema write `exclusiveMinimum: true` beside `minimum`. */
function boundOf(
  limit: Json | undefined,
  exclusive: Json | undefined,
  inward: 1 | -1,
): Bound | null {
  const closed = typeof limit === "number" ? { value: limit, inclusive: exclusive !== true } : null;
  if (typeof exclusive !== "number") return closed;
  const isTighter = !closed || (exclusive - closed.value) * inward >= 0;
  return isTighter ? { value: exclusive, inclusive: false } : closed;
}

/** A field that two members produce may be what either makes it. */
function either(a: Field, b: Field): Field {
  const isNumeric = [a, b].every(({ type }) => type === "number" || type === "integer");
  return {
    type: a.type === b.type ? a.type : isNumeric ? "number" : null,
    values: a.values && b.values && [...new Set([...a.values, ...b.values])],
    minimum: looser(a.minimum, b.minimum, 1),
    maximum: looser(a.maximum, b.maximum, -1),
  };
}

function looser(a: Bound | null, b: Bound | null, inward: 1 | -1): Bound | null {
  if (!a || !b) return null;
  if (a.value === b.value) return a.inclusive ? a : b;
  return (a.value - b.value) * inward < 0 ? a : b;
}
