import type { Json } from "./json";
import { isTooDeep } from "./nesting";

/** A failed parse costs a hundred times this test, and most lines and cells that are tried fail. */
const OPENS_AS_JSON = /^\s*(?:\{\s*["}]|\[\s*[-\d"[\]{tfn]|"|-?\d|true|false|null)/;

/** Undefined when the text is not JSON, or is nested beyond the limit. */
export function parseJson(text: string): Json | undefined {
  if (!OPENS_AS_JSON.test(text)) return undefined;
  try {
    const value: Json = JSON.parse(text);
    return isTooDeep(value) ? undefined : value;
  } catch {
    return undefined;
  }
}
