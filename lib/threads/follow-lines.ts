import type { SourceFile } from "@/lib/formats/source-file";
import { Alignment, type Gap } from "./align-lines";
import type { LineRange, LinesAnchor } from "./anchor";
import { blockFrom } from "./blocks";
import { fileLines, standsOnce } from "./file-lines";
import { splitFingerprints } from "./fingerprint";
import { likeness } from "./likeness";

/** A line in the very place of another needs less in common with it than one merely nearby. */
const ALIKE_IN_PLACE = 0.5;
const ALIKE_NEARBY = 0.7;
const CLEAR_LEAD = 0.1;
const WIDEST_SEARCH = 200;
/** A nested line shorter than this, such as `model: opus`, means nothing outside its block. */
const TELLING_LENGTH = 30;
const MOST_LINES_BETWEEN = 20;

/** For each quoted line, its index now. */
type Found = (number | undefined)[];

/** Where the quoted lines now stand. Null when they are gone, and whenever there is doubt. */
export function followLines(anchor: LinesAnchor, file: SourceFile): LineRange | null {
  const { quote, block } = anchor;
  const first = anchor.from - 1;
  const comparison = compare(anchor.fingerprints, file);
  const { old, whole, rewritten } = comparison;
  const inFile = rangeAround(quote, find(quote, first, whole, rewritten));
  if (!block) return inFile;

  // Only lines that can be no others are followed out of their block.
  const unmistakable = quote.filter((_, offset) => {
    const partner = whole.partnerOf(first + offset);
    if (partner === undefined) return false;
    return standsOnce(old, first + offset) && standsOnce(fileLines(file).fingerprints, partner);
  });
  if (inFile && unmistakable.some(isLong)) return inFile;
  const inBlock = followInBlock(anchor, block, file, comparison);
  return inBlock ?? (unmistakable.some((line) => /^\S/.test(line)) ? inFile : null);
}

function followInBlock(
  { quote, from }: LinesAnchor,
  block: LineRange,
  file: SourceFile,
  { old, whole, rewritten }: Comparison,
): LineRange | null {
  const head = whole.partnerOf(block.from - 1) ?? rewrittenAlone(whole, block.from - 1);
  if (head === undefined) return null;
  const { lines, fingerprints } = fileLines(file);
  const [start, end] = [head + 1, blockFrom(lines, head + 1).to];
  const within = new Alignment(old.slice(block.from, block.to), fingerprints.slice(start, end));
  const found = find(quote, from - 1 - block.from, within, rewritten.slice(start, end));
  const range = rangeAround(quote, found);
  return range && { from: range.from + start, to: range.to + start };
}

interface Comparison {
  old: string[];
  whole: Alignment;
  /** The lines that could be an edit of another. One that merely moved here is left blank. */
  rewritten: string[];
}

const comparisons = new WeakMap<SourceFile, Map<string, Comparison>>();

/** Threads that were started on one text share the work. */
function compare(joined: string, file: SourceFile): Comparison {
  const ofFile = comparisons.get(file) ?? new Map<string, Comparison>();
  const known = ofFile.get(joined);
  if (known) return known;
  const { lines, fingerprints } = fileLines(file);
  const old = splitFingerprints(joined);
  const wasThere = new Set(old);
  const rewritten = lines.map((line, index) =>
    isLong(line) && wasThere.has(fingerprints[index] ?? "") ? "" : line,
  );
  const comparison = { old, whole: new Alignment(old, fingerprints), rewritten };
  comparisons.set(file, ofFile.set(joined, comparison));
  return comparison;
}

function isLong(line: string): boolean {
  return line.trim().length >= TELLING_LENGTH;
}

/** A renamed heading or member: one line changed, between two that stayed. */
function rewrittenAlone(alignment: Alignment, index: number): number | undefined {
  const gap = alignment.gapAround(index);
  const isAlone = gap && [gap.old, gap.now].every(({ start, end }) => end - start === 1);
  return isAlone ? gap.now.start : undefined;
}

function find(quote: string[], first: number, alignment: Alignment, lines: string[]): Found {
  return quote.map((line, offset) => {
    const partner = alignment.partnerOf(first + offset);
    if (partner !== undefined) return partner;
    const gap = alignment.gapAround(first + offset);
    return gap ? findEdited(line, first + offset, gap, lines) : undefined;
  });
}

function findEdited(
  line: string,
  index: number,
  { old, now }: Gap,
  lines: string[],
): number | undefined {
  if (now.end - now.start > WIDEST_SEARCH) return undefined;
  const [best, next] = lines
    .slice(now.start, now.end)
    .map((candidate, offset) => ({ offset, score: likeness(line, candidate) }))
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const isInPlace =
    old.end - old.start === now.end - now.start && best.offset === index - old.start;
  const isClear = best.score - (next?.score ?? 0) >= CLEAR_LEAD;
  // Where lines were taken out, what is left may as well be an edit of one of the others.
  const hasRoom = now.end - now.start >= old.end - old.start;
  const fits = isInPlace
    ? best.score >= ALIKE_IN_PLACE
    : isClear && best.score >= (hasRoom ? ALIKE_NEARBY : ALIKE_NEARBY + CLEAR_LEAD);
  return fits ? now.start + best.offset : undefined;
}

/** The longest run of found lines, if that holds at least half of those that say anything. */
function rangeAround(quote: string[], found: Found): LineRange | null {
  const [start] = found;
  if (start !== undefined && found.every((index, offset) => index === start + offset)) {
    return { from: start + 1, to: start + found.length };
  }
  const written = found.filter((_, offset) => quote[offset]?.trim());
  const runs: number[][] = [];
  for (const index of written.flatMap((index) => index ?? []).sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && index - Math.max(...run) <= MOST_LINES_BETWEEN) run.push(index);
    else runs.push([index]);
  }
  const [longest] = runs.sort((a, b) => b.length - a.length);
  if (!longest || longest.length * 2 < written.length) return null;
  return { from: Math.min(...longest) + 1, to: Math.max(...longest) + 1 };
}
