import type { LineRange, LinesAnchor } from "./anchor";

export function rangeOf({ from, quote }: LinesAnchor): LineRange {
  return { from, to: from + quote.length - 1 };
}

export function describeRange({ from, to }: LineRange): string {
  return from === to ? `line ${from}` : `lines ${from}–${to}`;
}
