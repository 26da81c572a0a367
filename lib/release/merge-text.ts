import { diffArrays } from "diff";

/** A three-way merge. Where the sides clash, `ours` and `theirs` each hold that side's choice. */
export interface Merged<T> {
  ours: T;
  theirs: T;
  clean: boolean;
}

/** Lines `start` up to `end` of the base, replaced by `lines`. */
interface Hunk {
  side: "ours" | "theirs";
  start: number;
  end: number;
  lines: string[];
}

const DIFF_PATIENCE_MS = 1_000;

/**
 * Merges by line. Unlike diff3, changes to neighbouring lines do not clash: in frontmatter,
 * neighbouring lines are different fields.
 */
export function mergeText(base: string, ours: string, theirs: string): Merged<string> {
  const lines = splitLines(base);
  const hunks = [...hunksOf(lines, ours, "ours"), ...hunksOf(lines, theirs, "theirs")];
  hunks.sort((a, b) => a.start - b.start || a.end - b.end);

  const merged = { ours: "", theirs: "", clean: true };
  let done = 0;
  for (const region of overlapping(hunks)) {
    const untouched = lines.slice(done, region.start).join("");
    const ourText = rewrite(lines, region, "ours");
    const theirText = rewrite(lines, region, "theirs");
    merged.ours += untouched + (ourText ?? theirText);
    merged.theirs += untouched + (theirText ?? ourText);
    if (ourText !== null && theirText !== null && ourText !== theirText) merged.clean = false;
    done = region.end;
  }
  const rest = lines.slice(done).join("");
  return { ...merged, ours: merged.ours + rest, theirs: merged.theirs + rest };
}

/** Lines with their ends, so that joining them gives the text back. */
function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
}

function hunksOf(base: string[], text: string, side: Hunk["side"]): Hunk[] {
  const lines = splitLines(text);
  const changes = diffArrays(base, lines, { timeout: DIFF_PATIENCE_MS });
  if (!changes) return [{ side, start: 0, end: base.length, lines }];

  const hunks: Hunk[] = [];
  let position = 0;
  for (const { added, removed, value } of changes) {
    const start = position;
    if (!added) position += value.length;
    if (!added && !removed) continue;
    const hunk = { side, start, end: position, lines: added ? value : [] };
    const last = hunks.at(-1);
    if (last?.end === start) {
      last.end = hunk.end;
      last.lines = last.lines.concat(hunk.lines);
    } else {
      hunks.push(hunk);
    }
  }
  return hunks;
}

interface Region {
  start: number;
  end: number;
  hunks: Hunk[];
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
  const unterminated = region.hunks.some(({ lines }) => /[^\r\n]$/.test(lines.at(-1) ?? ""));
  return bothInsert || unterminated;
}

/** The region as one side has it, or null when that side left it alone. */
function rewrite(base: string[], region: Region, side: Hunk["side"]): string | null {
  const hunks = region.hunks.filter((hunk) => hunk.side === side);
  if (hunks.length === 0) return null;
  let text = "";
  let done = region.start;
  for (const { start, end, lines } of hunks) {
    text += base.slice(done, start).join("") + lines.join("");
    done = end;
  }
  return text + base.slice(done, region.end).join("");
}
