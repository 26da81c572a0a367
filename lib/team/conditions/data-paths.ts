import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";

const CACHE_SIZE = 20_000;
const keysByPath = new Map<string, string[]>();

/** Remembered, since a key that was just cut from a path is slow to look up. */
function keysOf(path: string): string[] {
  const known = keysByPath.get(path);
  if (known) return known;
  if (keysByPath.size >= CACHE_SIZE) keysByPath.clear();
  const keys = path.split(".");
  keysByPath.set(path, keys);
  return keys;
}

/** Follows own keys only, so `constructor` and `__proto__` are fields like any other. */
export function valueAt(data: JsonRecord, path: string): Json | undefined {
  let nested: Json | undefined = data;
  for (const key of keysOf(path)) nested = childOf(nested, key);
  // People also write their data flat: `{"lead.score": 80}`.
  return nested === undefined ? childOf(data, path) : nested;
}

export function withValue(data: JsonRecord, path: string, value: Json): JsonRecord {
  const dot = path.indexOf(".");
  if (dot < 0) return { ...data, [path]: value };
  const key = path.slice(0, dot);
  const child = childOf(data, key);
  return { ...data, [key]: withValue(isRecord(child) ? child : {}, path.slice(dot + 1), value) };
}

/** Records merge at every depth. Anything else in `later` replaces what was there. */
export function mergeData(earlier: JsonRecord, later: JsonRecord): JsonRecord {
  const merged = Object.entries(later).map(([key, value]): [string, Json] => {
    const before = childOf(earlier, key);
    return [key, isRecord(before) && isRecord(value) ? mergeData(before, value) : value];
  });
  return { ...earlier, ...Object.fromEntries(merged) };
}

function childOf(parent: Json | undefined, key: string): Json | undefined {
  if (isRecord(parent)) return Object.hasOwn(parent, key) ? parent[key] : undefined;
  if (!Array.isArray(parent) && typeof parent !== "string") return undefined;
  if (key === "length") return parent.length;
  return Array.isArray(parent) && /^\d+$/.test(key) ? parent[Number(key)] : undefined;
}
