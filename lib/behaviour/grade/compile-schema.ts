import { dereference, type Schema, type SchemaDraft, validate } from "@cfworker/json-schema";
import { z } from "zod";
import { isRecord, type Json, stringOf } from "@/lib/formats/json";
import { parseJson } from "@/lib/formats/parse-json";
import { fail, ok, type Result } from "@/lib/result";

/** Why a value does not fit, or null when it does. */
export type SchemaCheck = (value: Json) => string | null;

const type = z.enum(["object", "array", "string", "number", "integer", "boolean", "null"]);
const count = z.int().nonnegative();
const expression = z.string().refine((source) => {
  try {
    return Boolean(new RegExp(source, "u"));
  } catch {
    return false;
  }
});

/** The validator passes over a keyword of the wrong shape, and every answer would then fit. */
const shape: z.ZodType = z.lazy(() => {
  const part = z.union([z.boolean(), shape]);
  const parts = z.record(z.string(), part);
  return z
    .looseObject({
      type: z.union([type, z.array(type)]),
      required: z.array(z.string()),
      enum: z.array(z.unknown()),
      pattern: expression,
      properties: parts,
      patternProperties: z.record(expression, part),
      additionalProperties: part,
      items: z.union([part, z.array(part)]),
      prefixItems: z.array(part),
      allOf: z.array(part),
      anyOf: z.array(part),
      oneOf: z.array(part),
      not: part,
      if: part,
      // biome-ignore lint/suspicious/noThenProperty: the keyword's name
      then: part,
      else: part,
      contains: part,
      propertyNames: part,
      dependentSchemas: parts,
      $defs: parts,
      definitions: parts,
      minimum: z.number(),
      maximum: z.number(),
      minLength: count,
      maxLength: count,
      minItems: count,
      maxItems: count,
    })
    .partial();
});
const KEYWORD =
  /^(?:type|required|enum|const|properties|items|(?:all|any|one)Of|not|if|\$ref|\$schema)$|^(?:min|max|pattern|prefix|contains|additional)/;

export function compileSchema(text: string): Result<SchemaCheck> {
  const parsed = parseJson(text);
  if (!isRecord(parsed))
    return refuse("is not a JSON object", "Check its quotes, commas and braces.");
  const keys = Object.keys(parsed);
  if (keys.length > 0 && !keys.some((key) => KEYWORD.test(key))) {
    return refuse("has no keyword, so anything would fit", "Start from `type` and `properties`.");
  }
  const [issue] = shape.safeParse(parsed).error?.issues ?? [];
  if (issue) return refuse(`is wrong at \`${issue.path.join(".")}\``, "Mend that keyword.");

  const schema = parsed as Schema;
  let lookup: ReturnType<typeof dereference>;
  try {
    lookup = dereference(schema);
  } catch {
    return refuse("has an `$id` or `$ref` that is repeated or is no address", "Mend or remove it.");
  }
  for (const part of Object.values(lookup)) {
    if (typeof part === "object" && part.__absolute_ref__ && !(part.__absolute_ref__ in lookup)) {
      return refuse(
        `refers to \`${part.$ref}\`, which it does not hold`,
        "Nothing is fetched, so copy that part into `$defs`.",
      );
    }
  }
  return ok((value) => {
    const { errors } = validate(value, schema, draftOf(schema), lookup);
    const deepest = errors.toSorted(
      (a, b) => b.instanceLocation.length - a.instanceLocation.length,
    )[0];
    if (!deepest) return null;
    const place = deepest.instanceLocation.slice(2);
    return place ? `At \`${decodeURI(place)}\`: ${deepest.error}` : deepest.error;
  });
}

function draftOf({ $schema }: Schema): SchemaDraft {
  const named = stringOf($schema);
  return named.includes("draft-04") ? "4" : /draft-0[67]/.test(named) ? "7" : "2020-12";
}

function refuse(problem: string, remedy: string): Result<never> {
  return fail("invalid", `The schema ${problem}.`, remedy);
}
