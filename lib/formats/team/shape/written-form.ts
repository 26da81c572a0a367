import { bare } from "@/lib/rules/suggest";
import { isRecord, type Json, type JsonRecord } from "../../json";
import { MAX_ITEMS } from "../../syntax/syntax";
import type { YamlPath } from "../../syntax/yaml-document";
import type { ListShape, Looseness, RecordShape, Shape } from "./shape";

/** The name among `names` that a person's word stands for. */
export function meaningOf(
  word: string,
  names: readonly string[],
  { aliases }: Looseness,
): string | undefined {
  const plain = word.normalize("NFKC").replace(/[.。]$/, "");
  const spelling = bare(plain);
  const isWord = (name: string): boolean => bare(name) === spelling;
  return names.find(isWord) ?? names.find((name) => aliases?.[name]?.some(isWord));
}

/** The key that each field is written under. A shape without aliases takes exact keys only. */
export function writtenKeys(shape: RecordShape, record: JsonRecord): Map<string, string> {
  const keys = new Map<string, string>();
  const others: string[] = [];
  for (const key of Object.keys(record)) {
    if (shape.fields.has(key)) keys.set(key, key);
    else if (shape.aliases) others.push(key);
  }
  for (const key of others.slice(0, MAX_ITEMS)) {
    const free = [...shape.fields.keys()].filter((name) => !keys.has(name));
    const field = meaningOf(key, free, shape);
    if (field !== undefined) keys.set(field, key);
  }
  return keys;
}

export function expanded(shape: Shape, written: Json): Json {
  return shape.expand && written !== null ? shape.expand(written) : written;
}

export interface WrittenItem {
  value: Json;
  /** The way to it from the list, which is empty for one item that stands for the list. */
  steps: YamlPath;
}

/** Whether a list is written as a map, such as agents by their ids. */
export function isKeyed({ keyedBy, item }: ListShape, written: Json): boolean {
  if (!keyedBy || item.kind !== "record" || !isRecord(written)) return false;
  return [...writtenKeys(item, written).values()].every((key) => isRecord(written[key]));
}

export function writtenItems(shape: ListShape, written: Json): WrittenItem[] {
  if (written === null) return [];
  if (shape.keyedBy && isRecord(written) && isKeyed(shape, written)) {
    const [keyField, bareField] = shape.keyedBy;
    return Object.entries(written).map(([key, item]) => {
      const body = isRecord(item) ? item : { [bareField]: item };
      return { value: { [keyField]: key, ...body }, steps: [key] };
    });
  }
  const list = expanded(shape, written);
  if (!Array.isArray(list)) return [{ value: list, steps: [] }];
  return list.map((value, index) => ({ value, steps: Array.isArray(written) ? [index] : [] }));
}

/** Where a path of the value that was read is written, or would be. */
export function writtenPath(shape: Shape, written: Json | undefined, path: YamlPath): YamlPath {
  const [step, ...rest] = path;
  if (step === undefined || written === undefined || written === null) return path;
  if (shape.kind === "list") {
    const item = writtenItems(shape, written)[Number(step)];
    return item ? [...item.steps, ...writtenPath(shape.item, item.value, rest)] : path;
  }
  if (shape.kind !== "record") return path;
  if (!isRecord(written)) return [];
  const field = shape.fields.get(String(step));
  const key = writtenKeys(shape, written).get(String(step));
  return field && key !== undefined ? [key, ...writtenPath(field, written[key], rest)] : path;
}
