import { dequal } from "dequal";
import { isRecord, type Json } from "../json";

/** Beyond this many pairs, changed items are matched by position alone. */
const MAX_COMPARISONS = 40_000;

/**
 * For each item of `after`, the index of the item of `before` that it was, or undefined for a new
 * one. Equal items are matched first, then those with one id, then the most alike, then the rest.
 */
export function alignItems(
  before: readonly Json[],
  after: readonly Json[],
): (number | undefined)[] {
  const origins: (number | undefined)[] = after.map(() => undefined);
  const free = new Set(before.keys());
  const take = (index: number, origin: number | undefined): void => {
    if (origin !== undefined && free.delete(origin)) origins[index] = origin;
  };
  const unmatched = (): number[] => [...after.keys()].filter((at) => origins[at] === undefined);

  let head = 0;
  for (; head < after.length && dequal(before[head], after[head]); head++) take(head, head);
  const growth = after.length - before.length;
  for (let at = after.length - 1; at >= head && dequal(before[at - growth], after[at]); at--) {
    take(at, at - growth);
  }

  for (const isSame of [dequal, hasSameId, isMostlyAlike]) {
    if (free.size * unmatched().length > MAX_COMPARISONS) break;
    for (const at of unmatched()) {
      const candidates = free.has(at) ? [at, ...free] : [...free];
      take(
        at,
        candidates.find((origin) => isSame(before[origin], after[at])),
      );
    }
  }
  // What is left was changed where it stood, if it follows the same neighbour as before.
  for (const at of unmatched()) {
    const previous = at === 0 ? -1 : origins[at - 1];
    if (previous !== undefined) take(at, previous + 1);
  }
  return origins;
}

function hasSameId(a: Json | undefined, b: Json | undefined): boolean {
  return isRecord(a) && isRecord(b) && Boolean(a.id) && a.id === b.id;
}

function isMostlyAlike(a: Json | undefined, b: Json | undefined): boolean {
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return keys.size > 2 && [...keys].filter((key) => !dequal(a[key], b[key])).length === 1;
}
