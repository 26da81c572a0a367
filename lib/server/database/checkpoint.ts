import { db } from "./client";

/** Moves recent writes from SQLite's log into `muster.db`, which people copy by itself. It waits for nobody. */
export async function checkpoint(): Promise<void> {
  await db().$queryRaw`PRAGMA wal_checkpoint(PASSIVE)`;
}
