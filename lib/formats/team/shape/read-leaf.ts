import type { Json } from "../../json";
import type { LeafShape } from "./shape";
import { meaningOf } from "./written-form";

const NUMBER = /^[+-]?(?:\d{1,3}(?:[,_]\d{3})+|\d+|(?=\.\d))(?:\.\d+)?$/;

/** The value as its author meant it, or undefined when it is not of this kind. */
export function readLeaf(
  shape: LeafShape,
  written: Json,
  spelling: () => string,
): Json | undefined {
  const value = coerce(shape, written, spelling);
  return value !== undefined && shape.schema.safeParse(value).success ? value : undefined;
}

function coerce(shape: LeafShape, written: Json, spelling: () => string): Json | undefined {
  const word = typeof written === "string" ? written.trim() : "";
  switch (shape.kind) {
    case "text":
      if (typeof written === "number" && Number(spelling()) === written) return spelling();
      return typeof written === "object" ? undefined : String(written);
    case "number":
      return NUMBER.test(word) ? Number(word.replace(/[,_]/g, "")) : written;
    case "boolean":
      return /^(?:true|yes|on|false|no|off)$/i.test(word)
        ? /^(?:true|yes|on)$/i.test(word)
        : written;
    case "choice":
      return meaningOf(word, shape.options, shape);
    case "data":
      return written;
  }
}
