import { LIMITS } from "@/lib/limits";
import type { Json } from "./json";

/** Undefined when the text is not JSON, or is nested beyond the limit. */
export function parseJson(text: string): Json | undefined {
  try {
    const value: Json = JSON.parse(text);
    return isWithin(value, LIMITS.nesting) ? value : undefined;
  } catch {
    return undefined;
  }
}

function isWithin(value: Json, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((item) => isWithin(item, levels - 1));
}
