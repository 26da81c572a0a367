import type { Cell } from "./cells";
import { type Box, cellsIn, type Mask } from "./formula";
import type { Range } from "./number-cells";
import { type Example, exampleIn } from "./solve";
import type { Space } from "./space";
import type { Variable } from "./variables";

/** Some of the values of one field. */
export interface Slice {
  path: string;
  ranges: Range[];
  /** Those that are in no range. */
  cells: Cell[];
}

/** A set of inputs: those whose fields each lie in their slice. Other fields may be anything. */
export interface Region {
  slices: Slice[];
  example: Example;
}

/** `box` is what the region says, and `within` a part of it in which to pick the example. */
export function regionOf(box: Box, within: Box, space: Space): Region {
  const slices = [...space.variables.values()].flatMap((variable): Slice[] => {
    const mask = box.get(variable);
    if (mask === undefined || variable.kind !== "field") return [];
    const cells = cellsIn(variable, mask).filter(({ range }) => !range);
    const ranges = runsOf(variable, mask).flatMap((run) => rangeOf(cellsIn(variable, run)) ?? []);
    return [{ path: variable.name, ranges, cells }];
  });
  return { slices, example: exampleIn(within, space) };
}

/** A box over one field, cut into its separate stretches of numbers. Any other box stays whole. */
export function stretchesOf(box: Box): Box[] {
  const [only, ...others] = box;
  if (!only || others.length > 0) return [box];
  const [variable, mask] = only;
  return runsOf(variable, mask).map((run) => new Map([[variable, run]]));
}

/** The one stretch of one field that a region is, if it is no more than that. */
export function soleRange({ slices }: Region): (Range & { path: string }) | null {
  const [slice] = slices;
  const [range] = slice?.ranges ?? [];
  if (!slice || !range || slices.length + slice.ranges.length + slice.cells.length > 2) return null;
  return { ...range, path: slice.path };
}

/** Each run of neighbouring numbers, and then all that is no number. */
function runsOf({ cells }: Variable, mask: Mask): Mask[] {
  const runs: Mask[] = [0n];
  let rest = 0n;
  for (const [index, { range }] of cells.entries()) {
    const bit = mask & (1n << BigInt(index));
    if (!range) rest |= bit;
    runs.push(range && bit ? (runs.pop() ?? 0n) | bit : 0n);
  }
  return [...runs, rest].filter((run) => run !== 0n);
}

function rangeOf(run: readonly Cell[]): Range | null {
  const first = run[0]?.range;
  const last = run.at(-1)?.range;
  return first && last ? { low: first.low, high: last.high } : null;
}
