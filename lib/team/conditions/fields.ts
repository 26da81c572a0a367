import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { LIMITS } from "@/lib/limits";
import type { Member } from "../member";
import { entryOf, type Team } from "../team";
import type { Literal } from "./condition";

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

const NO_FIELDS: Fields = new Map();
const cache = new WeakMap<JsonRecord, Fields>();
const teams = new WeakMap<Team, { senders: Senders; seen: Map<Member, Fields> }>();

/** By a member's id, the members that hand work to it. */
type Senders = ReadonlyMap<string, readonly Member[]>;

export function fieldsOfSchema(schema: JsonRecord | null): Fields {
  if (!schema) return NO_FIELDS;
  const fields = cache.get(schema) ?? new Map(propertiesOf(schema, "", 0));
  cache.set(schema, fields);
  return fields;
}

/**
 * What a member's conditions see. Its own schemas have the last word. Any other field is whatever
 * the team's input, or a member that the work may have passed through, makes it.
 */
export function fieldsAt(team: Team, member: Member): Fields {
  const known = teams.get(team) ?? { senders: sendersIn(team), seen: new Map<Member, Fields>() };
  teams.set(team, known);
  const fields = known.seen.get(member) ?? gatherFields(team, member, known.senders);
  known.seen.set(member, fields);
  return fields;
}

function gatherFields(team: Team, member: Member, senders: Senders): Fields {
  const upstream = new Set(senders.get(member.id));
  for (const { id } of upstream) for (const sender of senders.get(id) ?? []) upstream.add(sender);
  const fields = new Map<string, Field>();
  const earlier = [...upstream].map((other) => other.outputSchema);
  for (const schema of [entryOf(team)?.inputSchema ?? null, ...earlier]) {
    fieldsOfSchema(schema).forEach((field, path) => {
      const known = fields.get(path);
      fields.set(path, known ? either(known, field) : field);
    });
  }
  for (const schema of [member.inputSchema, member.outputSchema]) {
    fieldsOfSchema(schema).forEach((field, path) => {
      fields.set(path, field);
    });
  }
  return fields;
}

function sendersIn(team: Team): Senders {
  const senders = new Map<string, Member[]>();
  for (const sender of team.members) {
    for (const { target } of sender.handoffs) {
      const known = senders.get(target);
      if (known) known.push(sender);
      else senders.set(target, [sender]);
    }
  }
  return senders;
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
