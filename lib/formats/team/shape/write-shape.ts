import { dequal } from "dequal";
import { isRecord, type Json, type JsonRecord } from "../../json";
import { alignItems } from "../../syntax/align-items";
import type { ListShape, RecordShape, Shape } from "./shape";
import { expanded, isKeyed, writtenItems, writtenKeys } from "./written-form";

/** A value as it is written, with blanks left out. */
export function writeShape(shape: Shape, value: Json): Json {
  return rewriteShape(shape, undefined, undefined, value);
}

/**
 * What to write for `after`, where `written` was read as `before`. Only the difference is carried
 * over, so short forms, other spellings, unknown keys and wrong values stay as they were.
 */
export function rewriteShape(
  shape: Shape,
  written: Json | undefined,
  before: Json | undefined,
  after: Json,
): Json {
  if (written !== undefined && dequal(before, after)) return written;
  if (shape.kind === "record" && isRecord(after)) {
    const long = expanded(shape, written ?? null);
    const record = rewriteRecord(
      shape,
      isRecord(long) ? long : {},
      isRecord(before) ? before : {},
      after,
    );
    return typeof written === "string" ? shortened(shape, record) : record;
  }
  if (shape.kind === "list" && Array.isArray(after)) {
    return rewriteList(shape, written ?? null, Array.isArray(before) ? before : [], after);
  }
  return after;
}

/** A record that was written as a word stays one while a word can say it. */
function shortened(shape: Shape, record: JsonRecord): Json {
  const [word] = Object.values(record);
  return typeof word === "string" && dequal(expanded(shape, word), record) ? word : record;
}

function rewriteRecord(
  shape: RecordShape,
  written: JsonRecord,
  before: JsonRecord,
  after: JsonRecord,
): JsonRecord {
  const keys = writtenKeys(shape, written);
  const entries = Object.entries(written);
  let at = 0;
  for (const [name, field] of shape.fields) {
    const key = keys.get(name);
    const old = key === undefined ? undefined : written[key];
    const index = entries.findIndex(([other]) => other === key);
    if (index !== -1) at = index + 1;
    const was = before[name] === undefined ? field.blank : before[name];
    const value = after[name] ?? null;
    const isAbsent = field.isOptional && value === null;
    if (isAbsent ? was === undefined : dequal(was, value)) continue;

    const next = rewriteShape(field, old, was, value);
    const holdsMore = isRecord(next) && field.kind === "record" && Object.keys(next).length > 0;
    const isLeftOut = isAbsent || (dequal(value, field.blank) && !holdsMore);
    if (index !== -1) entries.splice(--at, 1);
    if (!isLeftOut) entries.splice(at++, 0, [key ?? name, next]);
  }
  return Object.fromEntries(entries);
}

function rewriteList(shape: ListShape, written: Json, before: Json[], after: Json[]): Json {
  const old = writtenItems(shape, written);
  const origins = old.length === before.length ? alignItems(before, after) : [];
  const items = after.map((item, index) => {
    const origin = origins[index] ?? -1;
    return rewriteShape(shape.item, old[origin]?.value, before[origin], item);
  });
  if (shape.keyedBy && isRecord(written) && isKeyed(shape, written)) {
    return keyed(items, shape.keyedBy, written) ?? items;
  }
  const [only] = items;
  const staysAlone = isRecord(written) && isRecord(only) && items.length === 1;
  return staysAlone && writtenItems(shape, only).length === 1 && !isKeyed(shape, only)
    ? only
    : items;
}

/** Null when a map cannot hold them: keys are unique, and an edit of a map never moves one. */
function keyed(
  items: readonly Json[],
  [keyField, bareField]: readonly [string, string],
  written: JsonRecord,
): JsonRecord | null {
  const entries = items.filter(isRecord).map(({ [keyField]: id, ...rest }): [string, Json] => {
    const key = typeof id === "string" ? id : "";
    const isBare = !isRecord(written[key]) && dequal(Object.keys(rest), [bareField]);
    return [key, isBare ? (rest[bareField] ?? null) : rest];
  });
  const keys = entries.map(([key]) => key);
  const record = Object.fromEntries(entries);
  const kept = keys.filter((key) => Object.hasOwn(written, key));
  const isInOrder = dequal(
    kept,
    Object.keys(written).filter((key) => kept.includes(key)),
  );
  const holds =
    keys.length > 0 && dequal(Object.keys(record), keys) && keys.length === items.length;
  return holds && isInOrder && !keys.includes("") ? record : null;
}
