import { lineEditsBetween, shifted } from "@/lib/text/edits-between";
import { applyEdits, type Span, type TextEdit } from "@/lib/text/span";

/** A three-way merge. Where the sides clash, `ours` and `theirs` each hold that side's choice. */
export interface Merged<T> {
  ours: T;
  theirs: T;
  clean: boolean;
}

/** One wording for lines that both sides changed, or null if there is none. */
export type Reconcile = (base: string, ours: string, theirs: string) => string | null;

interface Hunk extends TextEdit {
  side: "ours" | "theirs";
}

interface Region extends Span {
  hunks: Hunk[];
}

/**
 * Merges by line. Unlike diff3, changes to neighbouring lines do not clash: in frontmatter,
 * neighbouring lines are different fields.
 */
export function mergeText(
  base: string,
  ours: string,
  theirs: string,
  reconcile?: Reconcile,
): Merged<string> {
  const hunks = [...hunksOf(base, ours, "ours"), ...hunksOf(base, theirs, "theirs")];
  hunks.sort((a, b) => a.start - b.start || a.end - b.end);

  const merged = { ours: "", theirs: "", clean: true };
  let done = 0;
  for (const region of overlapping(hunks)) {
    const untouched = base.slice(done, region.start);
    const sides = mergeRegion(base.slice(region.start, region.end), region, reconcile);
    merged.ours += untouched + sides.ours;
    merged.theirs += untouched + sides.theirs;
    merged.clean &&= sides.clean;
    done = region.end;
  }
  const rest = base.slice(done);
  return { ...merged, ours: merged.ours + rest, theirs: merged.theirs + rest };
}

function hunksOf(base: string, text: string, side: Hunk["side"]): Hunk[] {
  return lineEditsBetween(base, text).map((edit) => ({ ...edit, side }));
}

function overlapping(sorted: Hunk[]): Region[] {
  const regions: Region[] = [];
  for (const hunk of sorted) {
    const region = regions.at(-1);
    if (region && collides(region, hunk)) {
      region.end = Math.max(region.end, hunk.end);
      region.hunks.push(hunk);
    } else {
      regions.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
    }
  }
  return regions;
}

function collides(region: Region, hunk: Hunk): boolean {
  if (hunk.start !== region.end) return hunk.start < region.end;
  const bothInsert = region.start === region.end && hunk.start === hunk.end;
  // Text placed after a last line with no line end would run into it.
  const unterminated = region.hunks.some(({ text }) => /[^\r\n]/.test(text.slice(-1)));
  return bothInsert || unterminated;
}

function mergeRegion(base: string, region: Region, reconcile?: Reconcile): Merged<string> {
  const ours = rewrite(base, region, "ours");
  const theirs = rewrite(base, region, "theirs");
  if (ours === base || ours === theirs) return { ours: theirs, theirs, clean: true };
  const both = theirs === base ? ours : (reconcile?.(base, ours, theirs) ?? null);
  return both === null ? { ours, theirs, clean: false } : { ours: both, theirs: both, clean: true };
}

function rewrite(base: string, { start, hunks }: Region, side: Hunk["side"]): string {
  const own = hunks.filter((hunk) => hunk.side === side);
  return applyEdits(
    base,
    own.map((hunk) => shifted(hunk, -start)),
  );
}
