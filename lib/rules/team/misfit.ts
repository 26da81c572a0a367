import type { Json } from "@/lib/formats/json";
import { code, listOf } from "../wording";
import type { Declared } from "./declared-fields";
import { JSON_TYPES } from "./json-schema";

export interface Misfit {
  /** To follow "gives it": "as text". */
  given: string;
  /** To follow "takes": "only a or b". */
  taken: string;
  /** No value that is given can be taken. */
  isTotal: boolean;
}

/** How a field as one member gives it fails what another takes. `canArrive` rules values out. */
export function misfitOf(
  given: Declared,
  taken: Declared,
  canArrive: (value: Json) => boolean,
): Misfit | null {
  const wanted = taken.types.filter((type) => JSON_TYPES.includes(type));
  const fits = (type: string) =>
    wanted.length === 0 ||
    wanted.includes(type) ||
    (type === "integer" && wanted.includes("number"));
  const types = (given.values?.map(typeOf) ?? given.types).filter(
    (type) => JSON_TYPES.includes(type) && (type !== "null" || fits(type) || canArrive(null)),
  );
  const wrong = [...new Set(types.filter((type) => !fits(type)))];
  if (wrong.length > 0) {
    const mayBeWhole = wrong.includes("number") && wanted.includes("integer");
    const isTotal = !types.some(fits) && !mayBeWhole;
    return { given: either(wrong), taken: either(wanted), isTotal };
  }

  if (!given.values || !taken.values) return null;
  const accepted = taken.values.map(shown);
  if (given.values.every((value) => accepted.includes(shown(value)))) return null;
  const arriving = given.values.filter(canArrive).map(shown);
  const refused = arriving.filter((value) => !accepted.includes(value));
  if (refused.length === 0) return null;
  const isTotal = refused.length === arriving.length;
  return { given: either(refused), taken: `only ${either(accepted)}`, isTotal };
}

function typeOf(value: Json): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : typeof value;
}

function shown(value: Json): string {
  return JSON.stringify(value);
}

function either(words: readonly string[]): string {
  return listOf(words.map(code), "or");
}
