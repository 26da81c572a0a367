/** A stretch of text by UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface TextEdit extends Span {
  text: string;
}

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

export function positionAt(text: string, offset: number): Position {
  const breaks = /\r\n|\r|\n/g;
  let line = 1;
  let lineStart = 0;
  while (breaks.test(text) && breaks.lastIndex <= offset) {
    line++;
    lineStart = breaks.lastIndex;
  }
  return { line, column: offset - lineStart + 1 };
}

/** Applies edits that do not overlap, given in any order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let untouched = text.length;
  for (const edit of edits.toSorted((a, b) => b.start - a.start || b.end - a.end)) {
    result = edit.text + text.slice(edit.end, untouched) + result;
    untouched = edit.start;
  }
  return text.slice(0, untouched) + result;
}

/** Comparing this many characters at once is far quicker than one at a time. */
const STRIDE = 256;

/** The one smallest edit that turns `before` into `after`, or null when they are equal. */
export function editBetween(before: string, after: string): TextEdit | null {
  if (before === after) return null;
  const shorter = Math.min(before.length, after.length);
  const isSame = (inBefore: number, inAfter: number) =>
    before.slice(inBefore, inBefore + STRIDE) === after.slice(inAfter, inAfter + STRIDE);
  let start = 0;
  while (start + STRIDE <= shorter && isSame(start, start)) start += STRIDE;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  const isSameEnding = (length: number) => isSame(before.length - length, after.length - length);
  while (tail + STRIDE <= shorter - start && isSameEnding(tail + STRIDE)) tail += STRIDE;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // Two emoji may share half of their surrogate pair, which is no place to cut.
  if (/[\ud800-\udbff]/.test(before[start - 1] ?? "")) start--;
  if (tail > 0 && /[\udc00-\udfff]/.test(before.at(-tail) ?? "")) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}
