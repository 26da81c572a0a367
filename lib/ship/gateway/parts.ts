import { dequal } from "dequal";
import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";

/**
 * An agent as one flat record, so that files and settings are compared alike: each file under its
 * name, and each setting under its dotted key, such as `tools.allow`. Null means that it is absent.
 */
export type Parts = JsonRecord;

/** The gateway takes no other names for these, and minds their case. */
export const FILE_NAMES = ["AGENTS.md", "SOUL.md", "IDENTITY.md"] as const;
export const SETTINGS = "settings";
export const DELEGATES = "subagents.allowAgents";

const GROUPS = ["tools", "subagents", "identity"];
const NAME_LINE = /^- (?:\*\*)?Name:.*\n?/gm;

export function isFile(key: string): boolean {
  return FILE_NAMES.some((name) => name === key);
}

/** A gateway cannot delete a file, so an empty one counts as none. */
export function partOf(parts: Parts | null, key: string): Json {
  const value = parts?.[key] ?? null;
  return value === "" ? null : value;
}

export function textOfPart(parts: Parts | null, key: string): string | null {
  const value = partOf(parts, key);
  return typeof value === "string" ? value : null;
}

export function isSamePart(a: Parts | null, b: Parts | null, key: string): boolean {
  return dequal(partOf(a, key), partOf(b, key));
}

/** Renaming an agent makes the gateway rewrite one line of its IDENTITY.md. */
export function isSameButForName(a: Parts | null, b: Parts | null, key: string): boolean {
  if (key !== "IDENTITY.md") return isSamePart(a, b, key);
  const rest = (parts: Parts | null) => textOfPart(parts, key)?.replace(NAME_LINE, "").trim();
  return rest(a) === rest(b);
}

export function pickParts(parts: Parts | null, keys: readonly string[]): Parts {
  return Object.fromEntries(keys.map((key) => [key, partOf(parts, key)]));
}

/** From an entry of `agents.entries` in the gateway's config. */
export function settingsIn(entry: JsonRecord): Parts {
  return Object.fromEntries(
    Object.entries(entry).flatMap(([key, value]) =>
      GROUPS.includes(key) && isRecord(value)
        ? Object.entries(value).map(([inner, setting]) => [`${key}.${inner}`, setting])
        : [[key, value]],
    ),
  );
}

export function entryWith(settings: Parts): JsonRecord {
  const entry: JsonRecord = {};
  for (const [dotted, value] of Object.entries(settings)) {
    const [key = dotted, inner] = dotted.split(".");
    const group = entry[key];
    entry[key] = inner ? { ...(isRecord(group) && group), [inner]: value } : value;
  }
  return entry;
}

/** The settings as plans and installations show them, beside the files. */
export function settingsText(parts: Parts): string {
  const keys = Object.keys(parts).filter((key) => !isFile(key) && partOf(parts, key) !== null);
  return `${JSON.stringify(pickParts(parts, keys.sort()), null, 2)}\n`;
}
