import { dequal } from "dequal";
import { type Merged, mergeText, type Reconcile } from "./merge-text";

type Entries = Map<string, unknown>;
interface Sides<T> {
  base: T;
  ours: T;
  theirs: T;
}

/** A name, a path or a choice has neither spaces nor letters beyond ASCII. */
const PROSE = /[^!-~]/;

export function chooseChanged<T>(base: unknown, ours: T, theirs: T): Merged<T> {
  if (dequal(base, ours)) return { ours: theirs, theirs, clean: true };
  if (dequal(base, theirs) || dequal(ours, theirs)) return { ours, theirs: ours, clean: true };
  return { ours, theirs, clean: false };
}

/** Merges records by key, lists by item id, and a file's text or any other prose as text. */
export function mergeValue(
  key: string,
  { base, ours, theirs }: Sides<unknown>,
  reconcile?: Reconcile,
): Merged<unknown> {
  const whole = chooseChanged(base, ours, theirs);
  if (whole.clean) return whole;
  if (isText(base) && isText(ours) && isText(theirs)) {
    const isProse = key === "text" || (key !== "path" && PROSE.test(base));
    return isProse ? mergeText(base, ours, theirs, reconcile) : whole;
  }
  if (isRecord(ours) && isRecord(theirs)) {
    const sides = { base: entriesOf(base), ours: entriesOf(ours), theirs: entriesOf(theirs) };
    const keys = new Set([...sides.ours.keys(), ...sides.theirs.keys()]);
    const merged = mergeEntries(keys, sides, reconcile);
    const [ourRecord, theirRecord] = [merged.ours, merged.theirs].map(Object.fromEntries);
    return { ours: ourRecord, theirs: theirRecord, clean: merged.clean };
  }
  const [baseItems, ourItems, theirItems] = [base, ours, theirs].map(itemsById);
  if (!baseItems || !ourItems || !theirItems) return whole;
  return mergeItems({ base: baseItems, ours: ourItems, theirs: theirItems }, reconcile);
}

function mergeEntries(
  keys: Iterable<string>,
  { base, ours, theirs }: Sides<Entries>,
  reconcile?: Reconcile,
): Merged<Entries> {
  const merged: Merged<Entries> = { ours: new Map(), theirs: new Map(), clean: true };
  for (const key of keys) {
    const sides = { base: base.get(key), ours: ours.get(key), theirs: theirs.get(key) };
    const value = mergeValue(key, sides, reconcile);
    if (value.ours !== undefined) merged.ours.set(key, value.ours);
    if (value.theirs !== undefined) merged.theirs.set(key, value.theirs);
    merged.clean &&= value.clean;
  }
  return merged;
}

/** Moving an item is an edit too, so the list takes the order of whichever side changed it. */
function mergeItems(sides: Sides<Entries>, reconcile?: Reconcile): Merged<unknown[]> {
  const { base, ours, theirs } = sides;
  const sharedOrder = (items: Entries) =>
    [...items.keys()].filter((id) => base.has(id) && ours.has(id) && theirs.has(id));
  const order = chooseChanged(sharedOrder(base), sharedOrder(ours), sharedOrder(theirs));
  const ordered = (wanted: string[]) =>
    dequal(wanted, sharedOrder(ours)) ? interleave(ours, theirs) : interleave(theirs, ours);
  const merged = mergeEntries(ordered(order.ours), sides, reconcile);
  return {
    ours: [...merged.ours.values()],
    theirs: ordered(order.theirs).flatMap((id) => merged.theirs.get(id) ?? []),
    clean: merged.clean && order.clean,
  };
}

/** The ids of `lead`, with each one that only `other` has before the one that follows it there. */
function interleave(lead: Entries, other: Entries): string[] {
  const ids = [...lead.keys()];
  let next = ids.length;
  for (const id of [...other.keys()].reverse()) {
    if (lead.has(id)) next = ids.indexOf(id);
    else ids.splice(next, 0, id);
  }
  return ids;
}

/**
 * Cases are known by their id and files by their path, but for the definition, which may be
 * renamed. Any other list merges as one value.
 */
function itemsById(list: unknown = []): Entries | null {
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

function entriesOf(value: unknown): Entries {
  return new Map(isRecord(value) ? Object.entries(value) : []);
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
