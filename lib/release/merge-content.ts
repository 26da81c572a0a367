import { dequal } from "dequal";
import { type Content, contentSchema } from "@/lib/formats/content";
import { type Merged, mergeText } from "./merge-text";

/** Merges files by line and the sidecar by field and item id. With no base, any difference clashes. */
export function mergeContent(
  base: Content | null,
  ours: Content,
  theirs: Content,
): Merged<Content> {
  if (!base || [ours, theirs].some(({ format }) => format !== base.format)) {
    return chooseChanged(base, ours, theirs);
  }
  const merged = mergeValue("", base, ours, theirs);
  return {
    ours: contentSchema.parse(merged.ours),
    theirs: contentSchema.parse(merged.theirs),
    clean: merged.clean,
  };
}

function chooseChanged<T>(base: unknown, ours: T, theirs: T): Merged<T> {
  if (dequal(base, ours)) return { ours: theirs, theirs, clean: true };
  if (dequal(base, theirs) || dequal(ours, theirs)) return { ours, theirs: ours, clean: true };
  return { ours, theirs, clean: false };
}

function mergeValue(key: string, base: unknown, ours: unknown, theirs: unknown): Merged<unknown> {
  const whole = chooseChanged(base, ours, theirs);
  if (whole.clean) return whole;
  if (key === "text" && isText(base) && isText(ours) && isText(theirs)) {
    return mergeText(base, ours, theirs);
  }
  if (isRecord(ours) && isRecord(theirs)) {
    const entries = (value: unknown) => new Map(isRecord(value) ? Object.entries(value) : []);
    const merged = mergeEntries(entries(base), entries(ours), entries(theirs));
    return mapSides(merged, Object.fromEntries);
  }
  const [baseItems, ourItems, theirItems] = [base ?? [], ours, theirs].map(itemsById);
  if (!baseItems || !ourItems || !theirItems) return whole;
  return mapSides(mergeEntries(baseItems, ourItems, theirItems), (items) => [...items.values()]);
}

type Entries = Map<string, unknown>;

function mergeEntries(base: Entries, ours: Entries, theirs: Entries): Merged<Entries> {
  const merged: Merged<Entries> = { ours: new Map(), theirs: new Map(), clean: true };
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    const value = mergeValue(key, base.get(key), ours.get(key), theirs.get(key));
    if (value.ours !== undefined) merged.ours.set(key, value.ours);
    if (value.theirs !== undefined) merged.theirs.set(key, value.theirs);
    merged.clean &&= value.clean;
  }
  return merged;
}

/**
 * Cases are known by their id and files by their path, but for the definition, which may be
 * renamed. Any other list merges as one value.
 */
function itemsById(list: unknown): Entries | null {
  if (!Array.isArray(list)) return null;
  const items: Entries = new Map();
  for (const [index, item] of list.entries()) {
    if (!isRecord(item)) return null;
    const id = "encoding" in item ? (index === 0 ? "" : item.path) : item.id;
    if (!isText(id) || items.has(id)) return null;
    items.set(id, item);
  }
  return items;
}

function mapSides<A, B>(merged: Merged<A>, convert: (side: A) => B): Merged<B> {
  return { ours: convert(merged.ours), theirs: convert(merged.theirs), clean: merged.clean };
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
