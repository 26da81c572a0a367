import { diffArrays, diffWordsWithSpace } from "diff";

export interface DiffLine {
  number: number;
  /** Even parts are shared with the line opposite, and odd parts differ from it. */
  parts: string[];
}

export type DiffRow =
  | { kind: "same" | "changed"; left: DiffLine | null; right: DiffLine | null }
  | { kind: "gap"; lines: number };

const CONTEXT_LINES = 3;
const PATIENCE_MS = 500;

/** Two texts side by side: changed lines paired up, and long unchanged runs folded. */
export function diffRows(before: string, after: string): DiffRow[] {
  const [left = [], right = []] = [before, after].map((text) =>
    text ? text.split(/\r\n|\r|\n/) : [],
  );
  const changes = diffArrays(left, right, { timeout: PATIENCE_MS }) ?? [
    { value: left, removed: true, added: false },
    { value: right, removed: false, added: true },
  ];
  const rows: DiffRow[] = [];
  let [leftNumber, rightNumber] = [1, 1];

  for (const [index, { value, added, removed }] of changes.entries()) {
    if (added && changes[index - 1]?.removed) continue;
    const next = changes[index + 1];
    const olds = added ? [] : value;
    const news = removed ? (next?.added ? next.value : []) : value;
    const kind = added || removed ? "changed" : "same";
    const run = Array.from({ length: Math.max(olds.length, news.length) }, (_, row): DiffRow => {
      const [oldParts, newParts] = markWords(olds[row], news[row]);
      return {
        kind,
        left: oldParts && { number: leftNumber++, parts: oldParts },
        right: newParts && { number: rightNumber++, parts: newParts },
      };
    });
    const shown = kind === "same" ? fold(run, index > 0, next !== undefined) : run;
    for (const row of shown) rows.push(row);
  }
  return rows;
}

function fold(run: DiffRow[], afterChange: boolean, beforeChange: boolean): DiffRow[] {
  const head = afterChange ? CONTEXT_LINES : 0;
  const hidden = run.length - head - (beforeChange ? CONTEXT_LINES : 0);
  return hidden > 1 ? run.toSpliced(head, hidden, { kind: "gap", lines: hidden }) : run;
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
