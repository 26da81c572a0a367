import { db } from "../database/client";

const EVERY_MS = 60_000;

const noted = new Map<string, number>();

/** Writes once a minute at most, so that a stream of reads does not wait for the disk. */
export async function noteTokenUse(id: string): Promise<void> {
  const now = Date.now();
  if (now - (noted.get(id) ?? 0) < EVERY_MS) return;
  noted.set(id, now);
  await db().apiToken.updateMany({ where: { id }, data: { lastUsedAt: new Date(now) } });
}
