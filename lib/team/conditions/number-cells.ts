import type { Bound, Field } from "./fields";

/** A stretch of numbers. Null is no end on that side. */
export interface Range {
  low: Bound | null;
  high: Bound | null;
}

/**
 * Cuts the numbers that a field may have at each threshold, and gives each piece one value to stand
 * for it, in rising order. Fields that are compared with each other need `room` values in a piece,
 * so that they can stand in any order there.
 */
export function numberCells(
  thresholds: readonly number[],
  field: Field,
  room: number,
): { value: number; range: Range }[] {
  const distinct = new Set(thresholds);
  if (field.minimum) distinct.add(field.minimum.value);
  if (field.maximum) distinct.add(field.maximum.value);
  const cuts = [...distinct].sort((a, b) => a - b);
  // Any cut will do, and this one makes the lowest value 0.
  if (cuts.length === 0) cuts.push(room);
  const cells: { value: number; range: Range }[] = [];
  for (let index = 0; index <= cuts.length; index++) {
    const low = cuts[index - 1];
    const high = cuts[index];
    const range = { low: outside(low), high: outside(high) };
    for (const value of valuesBetween(low, high, room)) cells.push({ value, range });
    if (high === undefined) continue;
    const at = { value: high, inclusive: true };
    cells.push({ value: high, range: { low: at, high: at } });
  }
  return cells.filter(({ value }) => allows(field, value));
}

export function allows({ type, minimum, maximum }: Field, value: number): boolean {
  if (type === "integer" && !Number.isInteger(value)) return false;
  if (minimum && (minimum.inclusive ? value < minimum.value : value <= minimum.value)) return false;
  return !maximum || (maximum.inclusive ? value <= maximum.value : value < maximum.value);
}

/** Without the stray last digits of binary arithmetic: 0.7 + 0.1 is 0.8. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}

function outside(value: number | undefined): Bound | null {
  return value === undefined ? null : { value, inclusive: false };
}

/** Whole numbers where there are enough, since those suit any field and read best. */
function valuesBetween(low: number | undefined, high: number | undefined, room: number): number[] {
  const count = (first: number, step: number): number[] =>
    room === 1 ? [first] : Array.from({ length: room }, (_, index) => first + index * step);
  // Past 2^53, adding one changes nothing.
  const stride = Math.max(1, Math.ceil(Math.abs(low ?? high ?? 0) * Number.EPSILON));
  if (low === undefined) return count(Math.ceil(high ?? 0) - room * stride, stride);
  const whole = count(Math.floor(low) + stride, stride).filter(
    (n) => high === undefined || n < high,
  );
  if (high === undefined || whole.length === room) return whole;

  const posts = [low, ...whole, high];
  const fractions = posts.slice(1).flatMap((to, index) => {
    const from = posts[index] ?? low;
    const step = (to - from) / (room + 1);
    return count(from + step, step)
      .map((value) => (from < tidy(value) && tidy(value) < to ? tidy(value) : value))
      .filter((value) => from < value && value < to);
  });
  return [...whole, ...fractions].sort((a, b) => a - b);
}
