import { type Fields, isFields } from "./parse-yaml";

/** What a host demands of one key's value. `expected` completes "The key must be …". */
export interface FieldType {
  expected: string;
  accepts(value: unknown): boolean;
}

export const TEXT: FieldType = { expected: "text", accepts: (value) => typeof value === "string" };
export const NUMBER: FieldType = { expected: "a number", accepts: Number.isFinite };
export const MAP: FieldType = { expected: "a map", accepts: isFields };

export const BOOLEAN: FieldType = {
  expected: "true or false",
  accepts: (value) => typeof value === "boolean",
};

export const COUNT: FieldType = {
  expected: "a whole number above 0",
  accepts: (value) => Number.isInteger(value) && Number(value) > 0,
};

export const TEXT_LIST: FieldType = {
  expected: "a list of strings",
  accepts: (value) => Array.isArray(value) && value.every(TEXT.accepts),
};

export function oneOf(...values: string[]): FieldType {
  return {
    expected: values.length === 1 ? values.join("") : `one of ${values.join(", ")}`,
    accepts: (value) => values.some((allowed) => allowed === value),
  };
}

export function either(first: FieldType, second: FieldType): FieldType {
  return {
    expected: `${first.expected}, or ${second.expected}`,
    accepts: (value) => first.accepts(value) || second.accepts(value),
  };
}

export function mapOf(item: FieldType, expected: string): FieldType {
  return {
    expected,
    accepts: (value) => isFields(value) && Object.values(value).every(item.accepts),
  };
}

/** A sentence about the first key that a host with a closed list of keys does not know. */
export function findUnknownKey(fields: Fields, types: Record<string, FieldType>): string | null {
  const unknown = Object.keys(fields).find((key) => !Object.hasOwn(types, key));
  return unknown === undefined ? null : `The key ${unknown} is not allowed.`;
}

/** A sentence about the first key whose value the host rejects. */
export function findWrongType(fields: Fields, types: Record<string, FieldType>): string | null {
  for (const [key, type] of Object.entries(types)) {
    if (Object.hasOwn(fields, key) && !type.accepts(fields[key])) {
      return `The value of ${key} must be ${type.expected}.`;
    }
  }
  return null;
}

export function textOr(value: unknown, fallback: string): string {
  return typeof value === "string" ? value : fallback;
}
