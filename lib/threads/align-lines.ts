import { fingerprint } from "./fingerprint";

/** Indexes from `start` up to `end`. */
export interface Stretch {
  start: number;
  end: number;
}

/** Lines that found no partner, and those that now stand in their place. */
export interface Gap {
  old: Stretch;
  now: Stretch;
}

const BLANK = fingerprint("");

/**
 * Which line of a new text each old line is. A diff cannot see moves, and pairs repeated lines by
 * chance. This is Heckel's method: lines that stand once in both texts are the same line wherever
 * they are, and a repeated line is known by the neighbours that it kept.
 */
export class Alignment {
  private readonly forward = new Map<number, number>();
  private readonly taken = new Set<number>();

  constructor(
    private readonly old: readonly string[],
    private readonly now: readonly string[],
  ) {
    this.pairWithin({ old: { start: 0, end: old.length }, now: { start: 0, end: now.length } });
    // A line that is repeated in the file may stand only once between two that were found.
    for (let index = 0; index < old.length; index++) {
      if (this.forward.has(index)) continue;
      const unpaired = this.unpairedAround(index);
      const gap = this.enclosed(unpaired);
      if (gap) this.pairWithin(gap);
      index = unpaired.end;
    }
  }

  partnerOf(index: number): number | undefined {
    return this.forward.get(index);
  }

  /** For a line with no partner, when the lines on both sides of it are still neighbours. */
  gapAround(index: number): Gap | null {
    return this.enclosed(this.unpairedAround(index));
  }

  private pairWithin({ old, now }: Gap): void {
    const inNew = singles(this.now, now);
    for (const [line, index] of singles(this.old, old)) this.pair(index, inNew.get(line));
    // Downwards first, since a line belongs to what stands above it more than to what follows.
    for (let index = old.start; index < old.end; index++) {
      const above = this.edgeOrPartner(index - 1);
      if (above !== undefined) this.pair(index, above + 1);
    }
    for (let index = old.end - 1; index >= old.start; index--) {
      const below = this.edgeOrPartner(index + 1);
      if (below !== undefined) this.pair(index, below - 1);
    }
  }

  private pair(index: number, partner: number | undefined): void {
    if (partner === undefined || this.forward.has(index) || this.taken.has(partner)) return;
    if (this.old[index] !== this.now[partner]) return;
    this.forward.set(index, partner);
    this.taken.add(partner);
  }

  private edgeOrPartner(index: number): number | undefined {
    if (index === -1) return -1;
    return index === this.old.length ? this.now.length : this.forward.get(index);
  }

  private unpairedAround(index: number): Stretch {
    let [start, end] = [index, index + 1];
    while (this.edgeOrPartner(start - 1) === undefined) start--;
    while (this.edgeOrPartner(end) === undefined) end++;
    return { start, end };
  }

  private enclosed(old: Stretch): Gap | null {
    const start = (this.edgeOrPartner(old.start - 1) ?? -1) + 1;
    let end = start;
    while (end < this.now.length && !this.taken.has(end)) end++;
    return end === this.edgeOrPartner(old.end) ? { old, now: { start, end } } : null;
  }
}

/** The lines that stand exactly once in a stretch, with their indexes. */
function singles(lines: readonly string[], { start, end }: Stretch): Map<string, number> {
  const once = new Map<string, number>();
  const seen = new Set([BLANK]);
  for (const [offset, line] of lines.slice(start, end).entries()) {
    if (seen.has(line)) once.delete(line);
    else once.set(line, start + offset);
    seen.add(line);
  }
  return once;
}
