export type Json = string | number | boolean | null | Json[] | JsonRecord;
export type JsonRecord = { [key: string]: Json };

export function isRecord(value: Json | undefined): value is JsonRecord {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A scalar as text, or the first of a list. Null for anything else, and for a blank. */
export function textOf(value: Json | undefined): string | null {
  const first = Array.isArray(value) ? value[0] : value;
  return first === undefined || typeof first === "object" || first === "" ? null : String(first);
}

/** Any value as text. `String` throws on a map in which someone wrote a key named `toString`. */
export function stringOf(value: unknown): string {
  if (Array.isArray(value)) return value.map((item) => stringOf(item ?? "")).join(",");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
