import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { mergeData, withValue } from "../conditions/data-paths";

/** `{"lead.score": 80}` as `{"lead": {"score": 80}}`. */
export function unfold(data: JsonRecord): JsonRecord {
  if (!hasFlatKey(data)) return data;
  return Object.entries(data).reduce<JsonRecord>(
    (whole, [key, value]) =>
      mergeData(whole, withValue({}, key, isRecord(value) ? unfold(value) : value)),
    {},
  );
}

function hasFlatKey(data: JsonRecord): boolean {
  return Object.entries(data).some(
    ([key, value]) => key.includes(".") || (isRecord(value) && hasFlatKey(value)),
  );
}

/** Every value that is not a record, with its dotted path. */
export function flatten(data: JsonRecord, prefix = ""): [string, Json][] {
  return Object.entries(data).flatMap(([key, value]): [string, Json][] =>
    isRecord(value) ? flatten(value, `${prefix}${key}.`) : [[`${prefix}${key}`, value]],
  );
}
