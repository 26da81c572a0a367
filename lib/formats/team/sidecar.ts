import { dequal } from "dequal";
import type { z } from "zod";
import { type Member, makeMember, memberSchema } from "@/lib/team/member";
import { type Team, teamSchema } from "@/lib/team/team";
import type { Override } from "../content";
import { type JsonRecord, stringOf } from "../json";

/** The override that says which members there are and in what order, as a list of their keys. */
const ROSTER = "members";
const { members: _, ...TEAM_FIELDS } = teamSchema.shape;
const BLANK_MEMBER = makeMember();

/** What `said`, the team that the files give, does not say of `wanted`. */
export function overridesFor(said: Team, wanted: Team): Override[] {
  const keys = keysOf(said.members);
  const roster = rosterOf(keys, wanted.members);
  const ofMembers = wanted.members.flatMap((member, index) => {
    const key = roster[index] ?? "";
    const inFiles = said.members[keys.indexOf(key)] ?? BLANK_MEMBER;
    return differences(`members/${key}/`, memberSchema.shape, inFiles, member);
  });
  const seats = keys.map((key, index) => ({ id: `seats/${key}`, value: index, over: null }));
  return [
    ...differences("", TEAM_FIELDS, said, wanted),
    ...(dequal(roster, keys) ? [] : [{ id: ROSTER, value: roster, over: keys }]),
    ...ofMembers,
    ...(ofMembers.length > 0 ? seats : []),
  ];
}

export interface Overridden {
  team: Team;
  /** For each member, its index in the files' team, or -1 when only the sidecar has it. */
  origins: number[];
}

export function applyOverrides(said: Team, overrides: readonly Override[]): Overridden {
  if (overrides.length === 0) return { team: said, origins: [...said.members.keys()] };
  const byId = new Map(overrides.map((override) => [override.id, override]));
  const keys = withFormerKeys(keysOf(said.members), overrides);
  const { value, over } = byId.get(ROSTER) ?? {};
  const roster = Array.isArray(value) && dequal(over, keys) ? value.map(stringOf) : keys;
  const origins = roster.map((key) => keys.indexOf(key));
  const members = roster.map((key, index) => {
    const member = said.members[origins[index] ?? -1] ?? BLANK_MEMBER;
    return overriddenMember(member, standing(`members/${key}/`, memberSchema.shape, member, byId));
  });
  const fields = standing("", TEAM_FIELDS, said, byId);
  return { team: { ...said, ...validOf(TEAM_FIELDS, fields), members }, origins };
}

type Fields = Record<string, z.ZodType>;

function differences(
  prefix: string,
  fields: Fields,
  said: JsonRecord,
  wanted: JsonRecord,
): Override[] {
  return Object.keys(fields)
    .filter((field) => !dequal(said[field], wanted[field]))
    .map((field) => ({
      id: prefix + field,
      value: wanted[field] ?? null,
      over: said[field] ?? null,
    }));
}

function standing(
  prefix: string,
  fields: Fields,
  said: JsonRecord,
  byId: ReadonlyMap<string, Override>,
): JsonRecord {
  const values: JsonRecord = {};
  for (const field of Object.keys(fields)) {
    const override = byId.get(prefix + field);
    if (override && dequal(override.over, said[field])) values[field] = override.value;
  }
  return values;
}

/** A sidecar is stored and merged as plain JSON, so its values are checked on the way back. */
function validOf(fields: Fields, values: JsonRecord): JsonRecord {
  const entries = Object.entries(values).flatMap(([field, value]) => {
    const parsed = fields[field]?.safeParse(value);
    return parsed?.success ? [[field, parsed.data]] : [];
  });
  return Object.fromEntries(entries);
}

const overridden = new WeakMap<Member, { values: JsonRecord; member: Member }>();

/** The same object for as long as nothing about the member changes. */
function overriddenMember(said: Member, values: JsonRecord): Member {
  if (Object.keys(values).length === 0) return said;
  const known = overridden.get(said);
  if (known && dequal(known.values, values)) return known.member;
  const member = { ...said, ...validOf(memberSchema.shape, values) };
  overridden.set(said, { values, member });
  return member;
}

/** Ids, told apart where they are repeated. */
function keysOf(members: readonly Member[]): string[] {
  const counts = new Map<string, number>();
  return members.map(({ id }) => {
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return id.replace(/[%/#+]/g, encodeURIComponent) + (count > 1 ? `#${count}` : "");
  });
}

/** A member whose id the files cannot spell is one of those left over, or else is not in them. */
function rosterOf(keys: readonly string[], wanted: readonly Member[]): string[] {
  const wantedKeys = keysOf(wanted);
  const spare = keys.filter((key) => !wantedKeys.includes(key));
  return wantedKeys.map((key) => (keys.includes(key) ? key : (spare.shift() ?? `+${key}`)));
}

/** A new id in the seat of one that is gone was renamed in the text, and keeps its overrides. */
function withFormerKeys(keys: readonly string[], overrides: readonly Override[]): string[] {
  const seats = new Map(
    overrides.flatMap(({ id, value }) => (id.startsWith("seats/") ? [[value, id.slice(6)]] : [])),
  );
  const known = new Set(seats.values());
  return keys.map((key, index) => {
    const former = seats.get(index);
    return former === undefined || known.has(key) || keys.includes(former) ? key : former;
  });
}
