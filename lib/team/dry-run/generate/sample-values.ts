import type { Language } from "@/lib/agent/vocabulary";
import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { neededOf, propertiesOf } from "../schema-at";
import { SCENARIO_WORDS } from "./scenario-words";

/** By a string's `format`, or else by the last word of its name. */
const STRINGS: readonly [RegExp, string][] = [
  [/^(?:e?mail|idn-email)$/, "customer@example.com"],
  [/^(?:ur[il]|link|website)$/, "https://example.com/"],
  [/^(?:date-time|time(?:stamp)?|at)$/, "2025-01-06T09:00:00Z"],
  [/^(?:date|deadline|due)$/, "2025-01-06"],
  [/^uuid$/, "5f0c1e52-7a3b-4c9d-8e21-6b4d0a9c3f17"],
  [/^phone$/, "+44 20 7946 0000"],
  [/^currency$/, "EUR"],
];
const IDENTIFIER = /^(?:id|number|ref|reference)$/;

/** The value that a schema itself suggests. */
export function exampleIn(schema: JsonRecord): Json | undefined {
  const listed = Array.isArray(schema.examples) ? schema.examples[0] : undefined;
  return schema.const ?? listed ?? schema.example ?? schema.default;
}

/** A plausible value for each field that a schema needs, by dotted path. */
export function sampleFields(
  schema: JsonRecord | null,
  language: Language,
  prefix = "",
): [string, Json][] {
  return neededOf(schema).flatMap(([key, part]): [string, Json][] => {
    const path = `${prefix}${key}`;
    return propertiesOf(part).length > 0
      ? sampleFields(part, language, `${path}.`)
      : [[path, sampleValue(part, path, language)]];
  });
}

function sampleValue(schema: JsonRecord, path: string, language: Language): Json {
  const suggested = exampleIn(schema) ?? (Array.isArray(schema.enum) ? schema.enum[0] : undefined);
  if (suggested !== undefined) return suggested;
  switch (Array.isArray(schema.type) ? schema.type[0] : schema.type) {
    case "boolean":
      return false;
    case "integer":
    case "number":
      return sampleNumber(schema);
    case "array":
      return [sampleValue(isRecord(schema.items) ? schema.items : {}, path, language)];
    case "object":
      return Object.fromEntries(
        neededOf(schema).map(([key, part]) => [key, sampleValue(part, key, language)]),
      );
    default:
      return sampleText(schema, path, language);
  }
}

function sampleNumber({
  type,
  minimum,
  maximum,
  exclusiveMinimum,
  exclusiveMaximum,
}: JsonRecord): number {
  const [least] = [minimum, exclusiveMinimum].filter((bound) => typeof bound === "number");
  const [most] = [maximum, exclusiveMaximum].filter((bound) => typeof bound === "number");
  if (most === undefined) return Math.floor(least ?? 0) + 1;
  const middle = ((least ?? Math.min(0, most - 2)) + most) / 2;
  return type === "integer" ? Math.round(middle) : middle;
}

function sampleText({ format }: JsonRecord, path: string, language: Language): string {
  const words = path
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[\s._-]+/);
  const hint = typeof format === "string" ? format : (words.at(-1) ?? "");
  const known = STRINGS.find(([pattern]) => pattern.test(hint));
  if (known) return known[1];
  if (IDENTIFIER.test(hint)) return `${(words.at(-2) ?? hint).toUpperCase()}-1001`;
  return SCENARIO_WORDS[language].sample(words.join(" "));
}
