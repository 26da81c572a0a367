import { batchesOf } from "@/lib/batches";

/** SQLite takes only so many values in one query. */
const BATCH = 500;

export async function inBatches<Item, Row>(
  items: readonly Item[],
  query: (batch: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (const batch of batchesOf(items, BATCH)) rows.push(await query(batch));
  return rows.flat();
}
