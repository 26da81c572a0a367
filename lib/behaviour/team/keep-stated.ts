import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { figuresIn } from "../trace/figures";

/** A restatement without the fields whose numbers the answer does not hold: they would steer handoffs. */
export function keepStated(restated: JsonRecord, answer: string): JsonRecord {
  const stated = figuresIn(answer.normalize("NFKC")).flatMap(({ readings, scale }) =>
    readings.flatMap(({ value }) => [value, value * scale]),
  );
  const isStated = (value: Json): boolean => {
    if (Array.isArray(value)) return value.every(isStated);
    if (isRecord(value)) return Object.values(value).every(isStated);
    if (typeof value !== "number") return true;
    return stated.some((figure) => Math.abs(figure - Math.abs(value)) <= figure * 1e-9);
  };
  const prune = (record: JsonRecord): JsonRecord =>
    Object.fromEntries(
      Object.entries(record)
        .map(([key, value]) => [key, isRecord(value) ? prune(value) : value] as const)
        .filter(([, value]) => isStated(value)),
    );
  return prune(restated);
}
