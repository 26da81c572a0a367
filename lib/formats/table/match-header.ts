import type { Json } from "../json";
import type { Columns, TableRow } from "./table";

export interface Header<Key extends string> {
  /** Where each column's cells are. */
  places: [Key, Set<number>][];
  ignored: string[];
}

/** "Should-Trigger?", "should_trigger" and "Should trigger (yes/no)" are one name. */
function spelling(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\S)\s?[([][^()[\]]{0,40}[)\]]/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function headerMatcher<Key extends string>(
  columns: Columns<Key>,
): (names: readonly string[]) => Header<Key> {
  const wanted = (Object.keys(columns) as Key[]).map(
    (key) => [key, columns[key].map(spelling)] as const,
  );
  return (names) => {
    const spelt = names.map(spelling);
    const unnumbered = spelt.map((name) => name.replace(/\d{1,3}$/, ""));
    const taken = new Set<number>();
    const places: Header<Key>["places"] = [];
    for (const [key, aliases] of wanted) {
      const found = aliases
        .map((alias) =>
          [...names.keys()].filter(
            (at) => !taken.has(at) && (spelt[at] === alias || unnumbered[at] === alias),
          ),
        )
        .find((indexes) => indexes.length > 0);
      if (!found) continue;
      for (const at of found) taken.add(at);
      places.push([key, new Set(found)]);
    }
    const ignored = names.filter((name, at) => name.trim() !== "" && !taken.has(at));
    return { places, ignored: ignored.map((name) => name.trim()) };
  };
}

export function cellsUnder<Key extends string>(
  header: Header<Key>,
  values: readonly Json[],
): TableRow<Key>["cells"] {
  const cells: TableRow<Key>["cells"] = {};
  for (const [key, indexes] of header.places) {
    const filled = values.filter((value, at) => indexes.has(at) && value !== "");
    if (filled.length > 0) cells[key] = filled.length === 1 ? filled[0] : filled;
  }
  return cells;
}
