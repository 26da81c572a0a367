import { isRecord, type Json, type JsonRecord, stringOf } from "../../json";

const TYPES = ["string", "integer", "number", "boolean", "object", "array", "null"];
const SYNONYMS = new Map<string, JsonRecord>([
  ...["str", "text"].map((word) => [word, { type: "string" }] as const),
  ...["float", "double", "decimal"].map((word) => [word, { type: "number" }] as const),
  ...["dict", "map", "json"].map((word) => [word, { type: "object" }] as const),
  ...["datetime", "timestamp"].map(
    (word) => [word, { type: "string", format: "date-time" }] as const,
  ),
  ...["date", "email", "uuid", "uri"].map(
    (format) => [format, { type: "string", format }] as const,
  ),
  ["url", { type: "string", format: "uri" }],
  ["int", { type: "integer" }],
  ["bool", { type: "boolean" }],
  ["list", { type: "array" }],
  ["any", {}],
]);

const APPLICATORS = ["$schema", "$ref", "anyOf", "oneOf", "allOf"];
const KEYWORDS = new Set([
  ...["properties", "required", "items", "additionalProperties", "$defs", "not", "nullable"],
  ...["title", "description", "default", "examples", "format", "pattern", "multipleOf"],
]);
const BOUND = /^(?:min|max|exclusiveM(?:in|ax))(?:imum|Length|Items|Properties)$/;
/** Keywords whose value may be the name of a type without declaring a field. */
const NAMES_A_TYPE = ["items", "format", "default"];

/** JSON Schema from `field: string`, `array[string]` or `enum[a, b]`. JSON Schema stays as it is. */
export function longSchema(value: Json): Json {
  if (typeof value === "string") return value.trim() === "" ? {} : typeOf(value.trim());
  if (Array.isArray(value)) return fieldsOf(Object.assign({}, ...value.map(listedField)));
  if (!isRecord(value) || Object.keys(value).length === 0) return value;
  if (!isJsonSchema(value)) return fieldsOf(value);
  const { properties, items } = value;
  return {
    ...value,
    ...(isRecord(properties) && { properties: propertiesOf(properties) }),
    ...((typeof items === "string" || isRecord(items)) && { items: longSchema(items) }),
  };
}

/** A short schema may have fields called `type`, `title` or `description`. */
function isJsonSchema(record: JsonRecord): boolean {
  const { type, properties } = record;
  if (isRecord(properties) || APPLICATORS.some((key) => key in record)) return true;
  if (Array.isArray(record.enum) || "const" in record) return true;
  const others = Object.entries(record).filter(([key]) => key !== "type");
  const declaresField = others.some(
    ([key, said]) => !NAMES_A_TYPE.includes(key) && isTypeWord(said),
  );
  const hasOnlyKeywords = others.every(([key]) => KEYWORDS.has(key) || BOUND.test(key));
  if (type === undefined) return !declaresField && hasOnlyKeywords;
  return !declaresField && [type].flat().every((word) => TYPES.includes(stringOf(word)));
}

function isTypeWord(said: Json): boolean {
  return typeof said === "string" && (TYPES.includes(said) || /^(?:array|enum)\[/.test(said));
}

function listedField(item: Json): JsonRecord {
  if (!isRecord(item)) return { [stringOf(item)]: "any" };
  const { name, ...rest } = item;
  return typeof name === "string" && "type" in rest ? { [name]: rest } : item;
}

function fieldsOf(fields: JsonRecord): JsonRecord {
  return { type: "object", properties: propertiesOf(fields) };
}

function propertiesOf(fields: JsonRecord): JsonRecord {
  return Object.fromEntries(Object.entries(fields).map(([name, said]) => [name, fieldOf(said)]));
}

function fieldOf(said: Json): Json {
  if (!Array.isArray(said)) return longSchema(said ?? {});
  const [only, ...more] = said;
  if (only === undefined) return { type: "array" };
  return more.length > 0 ? { enum: said } : { type: "array", items: fieldOf(only) };
}

function typeOf(said: string): JsonRecord {
  const [, head = "", inner = ""] = /^(\w+)\s*[[<(](.*)[\]>)]$/.exec(said) ?? [];
  if (/^enum$/i.test(head)) return enumOf(inner.split(/[,|]/));
  const element = /^(?:array|list)$/i.test(head) ? inner : /^(\w+)\[\]$/.exec(said)?.[1];
  if (element !== undefined && said.length < 500)
    return { type: "array", items: typeOf(element.trim()) };

  const [, word = "", remark = ""] = /^(\w+)\??(?:\s*[(,#:–-]\s*(?!\s)(.*?)\)?)?$/.exec(said) ?? [];
  const name = word.toLowerCase();
  const known = TYPES.includes(name) ? { type: name } : SYNONYMS.get(name);
  if (known) return { ...known, ...remarkOf(remark, known) };
  const options = said.split("|").map((option) => option.trim());
  if (options.length < 2) return { description: said };
  return options.every((option) => TYPES.includes(option)) ? { type: options } : enumOf(options);
}

/** `integer (0-100)` gives a range. */
function remarkOf(remark: string, { type }: JsonRecord): JsonRecord {
  const [, from, to] = /^(-?[\d.]+)\s*(?:-|–|to|\.\.)\s*(\d[\d.]*)$/.exec(remark) ?? [];
  const isRange = (type === "integer" || type === "number") && Number(from) < Number(to);
  if (isRange) return { minimum: Number(from), maximum: Number(to) };
  return remark === "" ? {} : { description: remark };
}

function enumOf(words: readonly string[]): JsonRecord {
  const options = words.map((word) => word.trim()).filter(Boolean);
  if (options.every((option) => /^-?\d+$/.test(option)))
    return { type: "integer", enum: options.map(Number) };
  return { type: "string", enum: options.map((option) => option.replace(/^(["'])(.*)\1$/, "$2")) };
}
