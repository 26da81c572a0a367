import { LIMITS } from "@/lib/limits";

/** Whether lists and plain objects go deeper than the limit. It looks no further than that. */
export function isTooDeep(value: unknown, levels: number = LIMITS.nesting): boolean {
  if (!isContainer(value)) return false;
  return levels === 0 || Object.values(value).some((item) => isTooDeep(item, levels - 1));
}

function isContainer(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
