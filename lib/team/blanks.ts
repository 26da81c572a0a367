import { z } from "zod";
import type { JsonRecord } from "@/lib/formats/json";

// Every part of a team has a blank value, so that a file says only what is set.
export const text = z.string().default("");
export const optionalText = z.string().nullable().default(null);
export const optionalNumber = z.number().nullable().default(null);
export const jsonRecord: z.ZodType<JsonRecord, JsonRecord> = z.record(z.string(), z.json());

export function listOf<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).default(() => []);
}

/** Keys that only one format knows, verbatim, under that format's id. */
export const hostKeys = z.record(z.string(), jsonRecord).default(() => ({}));
