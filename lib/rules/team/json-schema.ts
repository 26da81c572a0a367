import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import type { TeamPath } from "@/lib/team/team-path";

export const JSON_TYPES = ["string", "number", "integer", "boolean", "object", "array", "null"];

export interface SchemaFault {
  /** From the schema's root to the keyword. */
  path: TeamPath;
  value: Json;
  /** What belongs there: "a number". */
  wanted: string;
}

type Shape = [wanted: string, fits: (value: Json) => boolean];

const isType = (value: Json): boolean => JSON_TYPES.some((type) => type === value);
const isSchema = (value: Json): boolean => isRecord(value) || typeof value === "boolean";

const NUMBER: Shape = ["a number", (value) => typeof value === "number"];
/** Older drafts write `true` beside the bound. */
const EXCLUSIVE: Shape = ["a number", (value) => ["number", "boolean"].includes(typeof value)];
const COUNT: Shape = [
  "a whole number from 0",
  (value) => Number.isInteger(value) && Number(value) >= 0,
];
const TEXT: Shape = ["text", (value) => typeof value === "string"];
const SCHEMAS: Shape = ["a list of schemas", (value) => Array.isArray(value) && value.length > 0];
const NAMED: Shape = ["a map from names to schemas", isRecord];

const KEYWORDS = new Map<string, Shape>([
  ["type", [`one of ${JSON_TYPES.join(", ")}`, (value) => [value].flat().every(isType)]],
  ["enum", ["a list of at least one value", (value) => Array.isArray(value) && value.length > 0]],
  ["required", ["a list of names", (value) => Array.isArray(value) && value.every(TEXT[1])]],
  ["pattern", ["a regular expression", isPattern]],
  ["multipleOf", ["a number above 0", (value) => typeof value === "number" && value > 0]],
  ["uniqueItems", ["true or false", (value) => typeof value === "boolean"]],
  ...shaped(NUMBER, "minimum maximum"),
  ...shaped(EXCLUSIVE, "exclusiveMinimum exclusiveMaximum"),
  ...shaped(COUNT, "minLength maxLength minItems maxItems minProperties maxProperties"),
  ...shaped(TEXT, "title description format $ref"),
  ...shaped(SCHEMAS, "allOf anyOf oneOf prefixItems"),
  ...shaped(NAMED, "properties patternProperties $defs definitions"),
]);
const NESTING = ["items", "additionalProperties", "contains", "not", "if", "then", "else"];
const BOUNDS = [
  ["minimum", "maximum"],
  ["minLength", "maxLength"],
  ["minItems", "maxItems"],
] as const;

/**
 * Keywords whose values JSON Schema forbids. No data is validated here, so a validator and its
 * meta-schema would be sent to the browser only to word these faults less plainly.
 */
export function schemaFaults(schema: Json, path: TeamPath = []): SchemaFault[] {
  if (!isSchema(schema))
    return [{ path, value: schema, wanted: "a schema, such as `type: string`" }];
  if (!isRecord(schema)) return [];
  const own = Object.entries(schema).flatMap(([keyword, value]) => {
    const shape = KEYWORDS.get(keyword);
    if (shape && !shape[1](value)) return [{ path: [...path, keyword], value, wanted: shape[0] }];
    const nests = shape === SCHEMAS || shape === NAMED || NESTING.includes(keyword);
    return nests ? faultsWithin(value, [...path, keyword], shape === NAMED) : [];
  });
  return [...own, ...crossedBounds(schema, path)];
}

function faultsWithin(value: Json, path: TeamPath, isNamed: boolean): SchemaFault[] {
  if (Array.isArray(value)) return value.flatMap((item, at) => schemaFaults(item, [...path, at]));
  if (!isNamed || !isRecord(value)) return schemaFaults(value, path);
  return Object.entries(value).flatMap(([name, item]) => schemaFaults(item, [...path, name]));
}

function crossedBounds(schema: JsonRecord, path: TeamPath): SchemaFault[] {
  return BOUNDS.filter(([low]) => low in schema).flatMap(([low, high]) => {
    const [least, most] = [schema[low], schema[high]];
    if (typeof least !== "number" || typeof most !== "number" || least <= most) return [];
    return [
      { path: [...path, high], value: most, wanted: `at least \`${low}\`, which is ${least}` },
    ];
  });
}

function shaped(shape: Shape, keywords: string): [string, Shape][] {
  return keywords.split(" ").map((keyword) => [keyword, shape]);
}

function isPattern(value: Json): boolean {
  try {
    return typeof value === "string" && new RegExp(value) instanceof RegExp;
  } catch {
    return false;
  }
}
