import { diffArrays } from "diff";
import { editBetween, type TextEdit } from "./span";

const DIFF_PATIENCE_MS = 1_000;
/** A stretch that takes more word edits than this was rewritten, and counts as one edit. */
const MOST_WORD_EDITS = 600;

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const LETTERS = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}_])+`;
const WORD_OR_SIGN = new RegExp(String.raw`${LETTERS}(?:[-./]${LETTERS})*|\r\n|.\p{M}*`, "gsu");

/** The edits that turn `before` into `after`, in order. Each replaces whole lines. */
export function lineEditsBetween(before: string, after: string): TextEdit[] {
  const differing = editBetween(before, after);
  if (!differing) return [];
  // Most saves change a line or two of hundreds, and the rest need not even be split.
  const start = before.slice(0, differing.start).lastIndexOf("\n") + 1;
  const end = before.indexOf("\n", differing.end) + 1 || before.length;
  const text = after.slice(start, after.length - (before.length - end));
  const [from, to] = [splitLines(before.slice(start, end)), splitLines(text)];
  const changes = diffArrays(from, to, { timeout: DIFF_PATIENCE_MS });
  return changes ? editsOf(changes).map((edit) => shifted(edit, start)) : [{ start, end, text }];
}

/** The same by whole words. Neighbouring words that both changed are one edit. */
export function wordEditsBetween(before: string, after: string): TextEdit[] {
  const [from, to] = [before.match(WORD_OR_SIGN) ?? [], after.match(WORD_OR_SIGN) ?? []];
  const changes = diffArrays(from, to, { maxEditLength: MOST_WORD_EDITS });
  if (!changes) return [{ start: 0, end: before.length, text: after }];
  const edits: TextEdit[] = [];
  for (const edit of editsOf(changes)) {
    const last = edits.at(-1);
    if (last && before.slice(last.end, edit.start) === " " && removes(last) && removes(edit)) {
      edits[edits.length - 1] = { ...edit, start: last.start, text: `${last.text} ${edit.text}` };
    } else {
      edits.push(edit);
    }
  }
  return asOneAddition(before, after, edits) ?? edits;
}

/** What was typed in one go stays in one piece, though the diff matched a space inside it. */
function asOneAddition(before: string, after: string, edits: TextEdit[]): TextEdit[] | null {
  const [first, last, whole] = [edits[0], edits.at(-1), editBetween(before, after)];
  if (!first || !last || !whole || removes(whole)) return null;
  const text = after.slice(first.start, after.length - (before.length - last.end));
  return [{ start: first.start, end: last.end, text }];
}

/** The same, as small as they can be, so that a cursor between them stays with its text. */
export function editsBetween(before: string, after: string): TextEdit[] {
  return lineEditsBetween(before, after).flatMap(({ start, end, text }) =>
    beforeLooseSpaces(
      before,
      wordEditsBetween(before.slice(start, end), text).map((edit) =>
        narrowed(before, shifted(edit, start)),
      ),
    ),
  );
}

/**
 * A space with no word after it yet belongs to whoever is typing there. Where someone else's words
 * could have gone in on either side of it, they are taken to have gone in before.
 */
export function beforeLooseSpaces(before: string, edits: readonly TextEdit[]): TextEdit[] {
  return edits.map((edit, at) => {
    const start = edit.start - 1;
    const isLoose = before[start] === " " && !/\S/.test(before.charAt(edit.start));
    const isFree = start > (edits[at - 1]?.end ?? -1);
    if (removes(edit) || !edit.text.endsWith(" ") || !isLoose || !isFree) return edit;
    return { start, end: start, text: ` ${edit.text.slice(0, -1)}` };
  });
}

/** The edit without the characters at either end that it leaves as they are. */
export function narrowed(before: string, edit: TextEdit): TextEdit {
  const inner = editBetween(before.slice(edit.start, edit.end), edit.text);
  return inner ? shifted(inner, edit.start) : edit;
}

export function shifted({ start, end, text }: TextEdit, by: number): TextEdit {
  return { start: start + by, end: end + by, text };
}

export function removes({ start, end }: TextEdit): boolean {
  return end > start;
}

/** Where an offset lies after the edits. Text that is put in right there lands behind it. */
function offsetAfter(edits: readonly TextEdit[], offset: number): number {
  let moved = offset;
  for (const { start, end, text } of edits) {
    if (start < offset) moved += text.length - (Math.min(end, offset) - start);
  }
  return moved;
}

/** The same for a selection, which takes in nothing that is put at either of its ends. */
export function selectionAfter(
  edits: readonly TextEdit[],
  start: number,
  end: number,
): [start: number, end: number] {
  const atStart = edits.find((edit) => start < end && edit.start === start && !removes(edit));
  return [offsetAfter(edits, start) + (atStart?.text.length ?? 0), offsetAfter(edits, end)];
}

/** Lines with their ends, so that joining them gives the text back. */
function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
}

function editsOf(changes: { added: boolean; removed: boolean; value: string[] }[]): TextEdit[] {
  const edits: TextEdit[] = [];
  let position = 0;
  for (const { added, removed, value } of changes) {
    const start = position;
    if (!added) for (const part of value) position += part.length;
    if (!added && !removed) continue;
    const text = added ? value.join("") : "";
    const last = edits.at(-1);
    if (last?.end === start) {
      last.end = position;
      last.text += text;
    } else {
      edits.push({ start, end: position, text });
    }
  }
  return edits;
}
