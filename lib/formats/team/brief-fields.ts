import { isRecord, type Json, type JsonRecord, textOf } from "../json";
import { code } from "./brief-markdown";
import type { BriefWords } from "./brief-words";

/** A line for each field of a JSON Schema, under the dotted path that conditions use. */
export function fieldLines(schema: JsonRecord | null, words: BriefWords, prefix = ""): string[] {
  if (!schema || !isRecord(schema.properties)) return [];
  const required = listIn(schema.required);
  return Object.entries(schema.properties).flatMap(([key, value]) => {
    const field = isRecord(value) ? value : {};
    const path = prefix + key;
    const inner = isRecord(field.items)
      ? fieldLines(field.items, words, `${path}[].`)
      : fieldLines(field, words, `${path}.`);
    const description = textOf(field.description);
    if (inner.length > 0 && description === null) return inner;
    const facts = [...factsOf(field, words), ...(required.includes(key) ? [words.required] : [])];
    const aside = facts.length > 0 ? words.aside(facts.join(words.comma)) : "";
    return [code(path) + aside + (description ? words.colon + description : ""), ...inner];
  });
}

function factsOf(field: JsonRecord, words: BriefWords): string[] {
  const values = listIn(field.enum).map((value) => code(JSON.stringify(value)));
  const itemType = isRecord(field.items) ? textOf(field.items.type) : null;
  const type = itemType ? `${itemType}[]` : listIn(field.type).join(" | ");
  return [
    values.length > 0 ? words.oneOf(values.join(words.comma)) : type,
    typeof field.minimum === "number" ? words.atLeast(field.minimum) : "",
    typeof field.maximum === "number" ? words.atMost(field.maximum) : "",
  ].filter(Boolean);
}

function listIn(value: Json | undefined): Json[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}
