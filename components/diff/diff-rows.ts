import { diffArrays, diffWordsWithSpace } from "diff";

export type Side = "left" | "right";

export interface DiffLine {
  number: number;
  /** Even parts are shared with the line opposite, and odd parts differ from it. */
  parts: string[];
}

export interface DiffRow {
  kind: "same" | "changed";
  left: DiffLine | null;
  right: DiffLine | null;
}

/** Unchanged lines that are not shown. `from` is the number of the first, on the right. */
export interface Fold {
  kind: "fold";
  from: number;
  lines: number;
}

const CONTEXT_LINES = 3;
const PATIENCE_MS = 500;

/** Two texts side by side, with changed lines paired up. */
export function diffRows(before: string, after: string, firstLine = 1): DiffRow[] {
  const [left = [], right = []] = [before, after].map((text) =>
    text ? text.split(/\r\n|\r|\n/) : [],
  );
  const changes = diffArrays(left, right, { timeout: PATIENCE_MS }) ?? [
    { value: left, removed: true, added: false },
    { value: right, removed: false, added: true },
  ];
  let [leftNumber, rightNumber] = [firstLine, firstLine];

  return changes.flatMap(({ value, added, removed }, index) => {
    if (added && changes[index - 1]?.removed) return [];
    const next = changes[index + 1];
    const olds = added ? [] : value;
    const news = removed ? (next?.added ? next.value : []) : value;
    const kind = added || removed ? "changed" : "same";
    return Array.from({ length: Math.max(olds.length, news.length) }, (_, row): DiffRow => {
      const [oldParts, newParts] = markWords(olds[row], news[row]);
      return {
        kind,
        left: oldParts && { number: leftNumber++, parts: oldParts },
        right: newParts && { number: rightNumber++, parts: newParts },
      };
    });
  });
}

/** Folds the runs of lines that are near neither a change nor a row that is wanted. */
export function foldRows(
  rows: readonly DiffRow[],
  isWanted: (row: DiffRow) => boolean = () => false,
): (DiffRow | Fold)[] {
  const isShown = rows.map(() => false);
  for (const [index, row] of rows.entries()) {
    if (row.kind === "same" && !isWanted(row)) continue;
    isShown.fill(true, Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1);
  }
  return rows.flatMap((row, index): DiffRow | Fold | [] => {
    if (isShown[index]) return row;
    if (isShown[index - 1] === false) return [];
    const next = isShown.indexOf(true, index);
    const lines = (next === -1 ? rows.length : next) - index;
    return lines === 1 ? row : { kind: "fold", from: row.right?.number ?? 1, lines };
  });
}

function markWords(before?: string, after?: string): [string[] | null, string[] | null] {
  if (before === undefined || after === undefined || before === after) {
    return [before === undefined ? null : [before], after === undefined ? null : [after]];
  }
  const words = diffWordsWithSpace(before, after, { maxEditLength: 60 });
  if (!words) return [[before], [after]];
  const side = (own: "removed" | "added") => {
    const parts = [""];
    for (const word of words) {
      if (!word[own] && (word.added || word.removed)) continue;
      const lastDiffers = parts.length % 2 === 0;
      if (word[own] === lastDiffers) parts[parts.length - 1] += word.value;
      else parts.push(word.value);
    }
    return parts;
  };
  return [side("removed"), side("added")];
}
