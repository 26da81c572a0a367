import type { DiffRow, Side } from "./diff-rows";

/** One line, on one side of a diff. */
export interface LineAt {
  side: Side;
  line: number;
}

/** Some lines in a row, on one side of a diff. */
export interface LineChoice {
  side: Side;
  from: number;
  to: number;
}

export function between({ side, line }: LineAt, other: number): LineChoice {
  return { side, from: Math.min(line, other), to: Math.max(line, other) };
}

export function covers({ side, from, to }: LineChoice, row: DiffRow): boolean {
  const number = row[side]?.number ?? 0;
  return from <= number && number <= to;
}

/** An unchanged line is chosen on the right, so the left offers only the lines that go. */
export function canChoose(row: DiffRow, side: Side): boolean {
  return row[side] !== null && (side === "right" || row.kind === "changed");
}

const PAGE = 20;
const STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -PAGE,
  PageDown: PAGE,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};
const SIDEWAYS: Partial<Record<string, Side>> = { ArrowLeft: "left", ArrowRight: "right" };

/** Where a key takes the cursor, or null for any other key. A range stays on its side. */
export function moveCursor(
  shown: readonly DiffRow[],
  { side, line }: LineAt,
  key: string,
  isExtending: boolean,
): LineAt | null {
  const step = STEPS[key];
  if (step === undefined && (isExtending || !SIDEWAYS[key])) return null;
  const rows = isExtending ? shown.filter((row) => canChoose(row, side)) : shown;
  const index = rows.findIndex((row) => row[side]?.number === line) + (step ?? 0);
  return lineIn(rows[Math.max(0, Math.min(index, rows.length - 1))], SIDEWAYS[key] ?? side);
}

export function lineIn(row: DiffRow | undefined, preferred: Side): LineAt | null {
  const side = ([preferred, "right", "left"] as const).find((each) => row && canChoose(row, each));
  return side ? { side, line: row?.[side]?.number ?? 1 } : null;
}
