import { type Line, type Piece, printable } from "./line";

const GAP = 2;
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/u;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** Lines up cells in columns. The last cell of a row is not padded, so it may be long. */
export function table(rows: readonly (readonly Piece[])[]): Line[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.slice(0, -1).entries()) {
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
    }
  }
  return rows.map((row) =>
    row.flatMap((cell, column) =>
      column === row.length - 1
        ? [cell]
        : [cell, " ".repeat((widths[column] ?? 0) - widthOf(cell) + GAP)],
    ),
  );
}

function widthOf(cell: Piece): number {
  const text = printable(cell);
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (!ZERO_WIDTH.test(character)) width += WIDE.test(character) ? 2 : 1;
  }
  return width;
}
