import type { Db } from "../database/client";

export function countOpenThreads(db: Db, designId: string): Promise<number> {
  return db.thread.count({ where: { designId, resolvedAt: null } });
}
