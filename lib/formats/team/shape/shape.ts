import { z } from "zod";
import type { Json } from "../../json";

/** Other ways in which people write a value. */
export interface Looseness {
  /** Other names for a record's keys, or other words for a choice's options. */
  aliases?: Record<string, readonly string[]>;
  /** The long form of a value that may be written short. Any other value comes back as it is. */
  expand?: (value: Json) => Json;
  /** A list may be written as a map: the field that its keys are, and the one that a bare value is. */
  keyedBy?: readonly [key: string, bare: string];
}

interface Common extends Looseness {
  /** What it is when the file leaves it out. Undefined when it must be there. */
  blank: Json | undefined;
  doc: string;
}

export type RecordShape = Common & { kind: "record"; fields: Map<string, Shape> };
export type ListShape = Common & { kind: "list"; item: Shape };
export type LeafShape = Common & {
  kind: "text" | "number" | "boolean" | "choice" | "data";
  options: readonly string[];
  schema: z.ZodType;
};

/** What reading, editing, locating and completing need to know of a zod schema. */
export type Shape = RecordShape | ListShape | LeafShape;

/** A registry, unlike a map, also answers for the copy that `describe` makes. */
const looseness = z.registry<{ forms: () => Looseness }>();

export function loosely<Schema extends z.ZodType>(schema: Schema, forms: Looseness): Schema {
  const copy = schema.clone();
  looseness.add(copy, { forms: () => forms });
  return copy;
}

export function shapeOf(outer: z.ZodType): Shape {
  const blank = outer.safeParse(undefined).data as Json | undefined;
  let common: Common = { blank, doc: "" };
  let schema = outer;
  for (let inner: z.ZodType | null = outer; inner; inner = innerOf(inner)) {
    schema = inner;
    common = {
      ...looseness.get(inner)?.forms(),
      ...common,
      doc: common.doc || (inner.description ?? ""),
    };
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.ZodType>(schema.shape);
    return {
      ...common,
      kind: "record",
      fields: new Map(fields.map(([key, field]) => [key, shapeOf(field)])),
    };
  }
  if (schema instanceof z.ZodArray && schema.element instanceof z.ZodType) {
    return { ...common, kind: "list", item: shapeOf(schema.element) };
  }
  const options = schema instanceof z.ZodEnum ? schema.options.map(String) : [];
  return { ...common, kind: leafKind(schema), options, schema };
}

function innerOf(schema: z.ZodType): z.ZodType | null {
  const isWrapper =
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodNullable;
  const inner = isWrapper ? schema.unwrap() : null;
  return inner instanceof z.ZodType ? inner : null;
}

function leafKind(schema: z.ZodType): LeafShape["kind"] {
  if (schema instanceof z.ZodString) return "text";
  if (schema instanceof z.ZodNumber) return "number";
  if (schema instanceof z.ZodBoolean) return "boolean";
  return schema instanceof z.ZodEnum ? "choice" : "data";
}
