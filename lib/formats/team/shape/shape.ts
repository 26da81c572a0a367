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
  /** What it is when the file leaves it out. Undefined when it must be there, or is optional. */
  blank: Json | undefined;
  /** Left out of the file, it is left out of the value too. */
  isOptional: boolean;
  doc: string;
}

export type RecordShape = Common & {
  kind: "record";
  fields: Map<string, Shape>;
  /** Where one key's value decides what the others are. `fields` then has those of every form. */
  variants?: { key: string; forms: Map<string, RecordShape> };
};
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
  const leftOut = outer.safeParse(undefined);
  const blank = (
    leftOut.success ? leftOut.data : outer instanceof z.ZodNullable ? null : undefined
  ) as Json | undefined;
  let common: Common = { blank, isOptional: outer instanceof z.ZodOptional, doc: "" };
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
  if (schema instanceof z.ZodDiscriminatedUnion) return { ...common, ...unionOf(schema) };
  if (schema instanceof z.ZodArray && schema.element instanceof z.ZodType) {
    return { ...common, kind: "list", item: shapeOf(schema.element) };
  }
  if (schema instanceof z.ZodLiteral) {
    return { ...common, kind: "choice", options: [...schema.values].map(String), schema };
  }
  const options = schema instanceof z.ZodEnum ? schema.options.map(String) : [];
  return { ...common, kind: leafKind(schema), options, schema };
}

function unionOf(
  union: z.ZodDiscriminatedUnion,
): Pick<RecordShape, "kind" | "fields" | "variants"> {
  const key = union.def.discriminator;
  const forms = new Map<string, RecordShape>();
  for (const option of union.options) {
    const form = option instanceof z.ZodType ? shapeOf(option) : null;
    if (form?.kind !== "record") continue;
    const choice = form.fields.get(key);
    for (const word of choice?.kind === "choice" ? choice.options : []) forms.set(word, form);
  }
  const others = [...forms.values()]
    .flatMap((form) => [...form.fields])
    .filter(([name]) => name !== key)
    .map(([name, field]): [string, Shape] => [name, { ...field, isOptional: true }]);
  const fields = new Map([[key, shapeOf(z.enum([...forms.keys()]))], ...others]);
  return { kind: "record", fields, variants: { key, forms } };
}

function innerOf(schema: z.ZodType): z.ZodType | null {
  const isWrapper =
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodOptional ||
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
