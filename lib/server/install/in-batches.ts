/** SQLite takes only so many values in one query. */
const BATCH = 500;

export async function inBatches<Item, Row>(
  items: readonly Item[],
  query: (batch: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (let start = 0; start < items.length; start += BATCH) {
    rows.push(await query(items.slice(start, start + BATCH)));
  }
  return rows.flat();
}
