import { dequal } from "dequal";
import { useRef } from "react";

interface Keyed {
  rows: readonly unknown[];
  keys: number[];
}

/** Keys for rows that have no id, so that a row keeps the cursor when others come or go above it. */
export function useRowKeys(rows: readonly unknown[]): number[] {
  const last = useRef<Keyed>({ rows: [], keys: [] });
  if (last.current.rows !== rows) last.current = { rows, keys: keysFor(rows, last.current) };
  return last.current.keys;
}

export function keysFor(rows: readonly unknown[], before: Keyed): number[] {
  const free = new Set(before.rows.keys());
  const origins: (number | undefined)[] = rows.map(() => undefined);
  function match(find: (row: unknown, at: number) => number | undefined): void {
    for (const [at, row] of rows.entries()) {
      const origin = origins[at] === undefined ? find(row, at) : undefined;
      if (origin !== undefined && free.delete(origin)) origins[at] = origin;
    }
  }
  match((row, at) => (dequal(row, before.rows[at]) ? at : undefined));
  match((row) => [...free].find((origin) => dequal(row, before.rows[origin])));
  // What is left over on both sides was edited.
  match(() => [...free][0]);
  let unused = Math.max(-1, ...before.keys) + 1;
  return origins.map((origin) => before.keys[origin ?? -1] ?? unused++);
}
