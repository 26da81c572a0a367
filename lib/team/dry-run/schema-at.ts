import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import type { Member } from "../member";

/** A list and a text have parts too, such as `length`. */
const OPEN_TYPES: readonly Json[] = ["object", "array", "string"];

export function propertiesOf(schema: JsonRecord | null): [string, JsonRecord][] {
  if (!isRecord(schema?.properties)) return [];
  return Object.entries(schema.properties).map(([key, part]) => [key, isRecord(part) ? part : {}]);
}

/** The properties that data must have. A schema that requires none gets them all. */
export function neededOf(schema: JsonRecord | null): [string, JsonRecord][] {
  const { required } = schema ?? {};
  if (!Array.isArray(required)) return propertiesOf(schema);
  return propertiesOf(schema).filter(([key]) => required.includes(key));
}

/** What a schema says of a dotted path. An object that lists no properties may hold any. */
export function schemaAt(schema: JsonRecord | null, path: string): JsonRecord | null {
  for (const [key, part] of propertiesOf(schema)) {
    if (key === path) return part;
    if (!path.startsWith(`${key}.`)) continue;
    const isOpen = OPEN_TYPES.includes(part.type ?? null) && propertiesOf(part).length === 0;
    const inner = isOpen ? {} : schemaAt(part, path.slice(key.length + 1));
    if (inner) return inner;
  }
  return null;
}

const produced = new WeakMap<Member, Map<string, boolean>>();

/** Remembered, since every test of every run asks it of every member so far. */
export function produces(member: Member, path: string): boolean {
  let answers = produced.get(member);
  if (!answers) {
    answers = new Map();
    produced.set(member, answers);
  }
  const known = answers.get(path);
  if (known !== undefined) return known;
  const answer = schemaAt(member.outputSchema, path) !== null;
  answers.set(path, answer);
  return answer;
}
