import type { Json } from "../json";

/** For each column, the names that a header may give it, best first. */
export type Columns<Key extends string> = Record<Key, readonly string[]>;

export interface TableRow<Key extends string> {
  line: number;
  /** Blank cells are left out, but not JSON's `null`. A column that is repeated, as "tag 1" and "tag 2", gives a list. */
  cells: Partial<Record<Key, Json>>;
}

export interface TableProblem {
  line: number;
  message: string;
}

export interface Table<Key extends string> {
  rows: TableRow<Key>[];
  problems: TableProblem[];
  /** The names in the header that stand for no column. */
  ignored: string[];
}
