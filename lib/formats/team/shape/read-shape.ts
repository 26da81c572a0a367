import { isRecord, type Json, type JsonRecord, stringOf } from "../../json";
import type { YamlPath } from "../../syntax/yaml-document";
import { readLeaf } from "./read-leaf";
import type { ListShape, RecordShape, Shape } from "./shape";
import { expanded, meaningOf, writtenItems, writtenKeys } from "./written-form";

/** Something written that has no place in the shape. `path` is in the shape's own names. */
export type Misfit = { path: YamlPath; value: Json } & (
  | { kind: "unknown-key"; parent: RecordShape }
  | { kind: "wrong-value" | "missing-key"; shape: Shape }
);

export interface ShapeReading {
  /** Whole: what is left out or wrong is blank. Undefined when it is wrong and has no blank. */
  value: Json | undefined;
  misfits: Misfit[];
}

/** How the number at a path is spelt, for where text was meant: `1.0` is not `1`. */
export type SpellingAt = (path: YamlPath) => string;

/** Parts that did not change are the same objects, and so are their readings. */
const readings = new WeakMap<object, { shape: Shape; reading: ShapeReading }>();

/** Each value is read alone, so that one wrong value leaves the others standing. */
export function readShape(shape: Shape, written: Json, spellingAt: SpellingAt): ShapeReading {
  if (written === null) {
    return shape.blank === undefined && shape.kind === "record"
      ? readRecord(shape, {}, spellingAt)
      : { value: shape.blank, misfits: [] };
  }
  if (typeof written !== "object") return readWritten(shape, written, spellingAt);
  const known = readings.get(written);
  if (known?.shape === shape) return known.reading;
  const reading = readWritten(shape, written, spellingAt);
  readings.set(written, { shape, reading });
  return reading;
}

function readWritten(shape: Shape, written: Json, spellingAt: SpellingAt): ShapeReading {
  if (shape.kind === "list") return readList(shape, written, spellingAt);
  const long = expanded(shape, written);
  if (shape.kind === "record" && isRecord(long))
    return readRecord(formOf(shape, long), long, spellingAt);
  const value = shape.kind === "record" ? undefined : readLeaf(shape, long, () => spellingAt([]));
  if (value !== undefined) return { value, misfits: [] };
  const misfit: Misfit = { kind: "wrong-value", path: [], value: written, shape };
  return { value: readShape(shape, null, spellingAt).value, misfits: [misfit] };
}

function formOf(shape: RecordShape, written: JsonRecord): RecordShape {
  if (!shape.variants) return shape;
  const { key, forms } = shape.variants;
  return forms.get(meaningOf(stringOf(written[key]).trim(), [...forms.keys()], {}) ?? "") ?? shape;
}

function readChild(
  shape: Shape,
  written: Json,
  step: string | number,
  spellingAt: SpellingAt,
  misfits: Misfit[],
): Json | undefined {
  const reading = readShape(shape, written, (path) => spellingAt([step, ...path]));
  for (const misfit of reading.misfits) misfits.push({ ...misfit, path: [step, ...misfit.path] });
  return reading.value;
}

function readList(shape: ListShape, written: Json, spellingAt: SpellingAt): ShapeReading {
  const misfits: Misfit[] = [];
  const items = writtenItems(shape, written).map(({ value }, index) => {
    return readChild(shape.item, value, index, spellingAt, misfits);
  });
  return { value: items.filter((item) => item !== undefined), misfits };
}

function readRecord(shape: RecordShape, written: JsonRecord, spellingAt: SpellingAt): ShapeReading {
  const keys = writtenKeys(shape, written);
  const misfits: Misfit[] = [];
  const record: JsonRecord = {};
  let isWhole = true;
  for (const [name, field] of shape.fields) {
    const key = keys.get(name);
    const item = key === undefined ? null : (written[key] ?? null);
    if (field.isOptional && item === null) continue;
    const value = readChild(field, item, name, spellingAt, misfits);
    if (value !== undefined) record[name] = value;
    else if (item === null)
      misfits.push({ kind: "missing-key", path: [name], value: null, shape: field });
    isWhole &&= value !== undefined || field.isOptional;
  }
  const taken = new Set(keys.values());
  for (const [key, value] of Object.entries(written)) {
    if (!taken.has(key)) misfits.push({ kind: "unknown-key", path: [key], value, parent: shape });
  }
  return { value: isWhole ? record : shape.blank, misfits };
}
