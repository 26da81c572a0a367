import type { LineRange } from "./anchor";
import { type FileLines, standsOnce } from "./file-lines";

/** Every heading stands above every other line, and among those indentation decides. */
const BELOW_HEADINGS = 7;

function depthOf(line: string): number {
  if (line.trim() === "") return Number.POSITIVE_INFINITY;
  const heading = /^(#{1,6}) /.exec(line)?.[1];
  return heading?.length ?? BELOW_HEADINGS + line.length - line.trimStart().length;
}

/** A line and all that stands under it: a Markdown section, a YAML item, a nested list. */
export function blockFrom(lines: readonly string[], from: number): LineRange {
  const depth = depthOf(lines[from - 1] ?? "");
  let to = from;
  while (to < lines.length && depthOf(lines[to] ?? "") > depth) to++;
  return { from, to };
}

/** The nearest block around some lines that can be told from all others by its first line. */
export function blockAround(
  { lines, fingerprints }: FileLines,
  { from, to }: LineRange,
): LineRange | null {
  let depth = lines
    .slice(from - 1, to)
    .reduce((least, line) => Math.min(least, depthOf(line)), Number.POSITIVE_INFINITY);
  for (let index = from - 2; index >= 0; index--) {
    const own = depthOf(lines[index] ?? "");
    if (own >= depth) continue;
    if (standsOnce(fingerprints, index)) return blockFrom(lines, index + 1);
    depth = own;
  }
  return null;
}
