import { z } from "zod";
import { listOf, optionalNumber } from "@/lib/team/blanks";
import { type Looseness, loosely } from "../shape/shape";
import { commaList, durationIn, fraction, noneAsEmpty, withoutFinalBreak } from "./short-forms";

export const words = loosely(z.string(), { expand: withoutFinalBreak }).default("");
export const optionalWords = loosely(z.string(), { expand: withoutFinalBreak })
  .nullable()
  .default(null);
export const names = loosely(z.array(z.string()), { expand: commaList }).default(() => []);
export const seconds = loosely(optionalNumber, { expand: durationIn(1) });
export const minutes = loosely(optionalNumber, { expand: durationIn(60) });
export const share = loosely(optionalNumber, { expand: fraction });

export function choice<const Options extends readonly string[]>(
  options: Options,
  aliases: Looseness["aliases"] = {},
): z.ZodDefault<z.ZodNullable<z.ZodType<Options[number]>>> {
  return loosely(z.enum(options), { aliases }).nullable().default(null);
}

/** Its keys may also be spelt in other cases: `maxTokens`, `Max-Tokens`. */
export function record<Fields extends z.ZodRawShape>(
  fields: Fields,
  forms: Looseness = {},
): z.ZodObject<Fields> {
  return loosely(z.object(fields), { aliases: {}, ...forms });
}

export function list<Item extends z.ZodType>(
  item: Item,
  forms: Looseness = {},
): z.ZodDefault<z.ZodArray<Item>> {
  return loosely(listOf(item), { expand: noneAsEmpty, ...forms });
}
