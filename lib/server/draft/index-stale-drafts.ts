import { setTimeout as sleep } from "node:timers/promises";
import { ok } from "@/lib/result";
import { type Db, db, transaction } from "../database/client";
import type { Design } from "../design/find-design";
import { indexDraft } from "./index-draft";
import { readDraft } from "./read-draft";

/** Lets the saves that queued behind one draft through before the next. */
const BREATH_MS = 200;

/** A draft from before findings were kept by rule is behind as well. */
export const BEHIND = { OR: [{ isStale: true }, { findings: null }] };

/** Catches up with the saves that went unindexed in a rush, this process's or one's that died. */
export async function indexStaleDrafts(): Promise<void> {
  const stale = await db().draft.findMany({ where: BEHIND, select: { design: true } });
  for (const { design } of stale) {
    await transaction(async (tx) => ok(await indexIfStale(tx, design)));
    await sleep(BREATH_MS);
  }
}

/** For whatever copies the draft's name or description, and so cannot wait. */
export async function indexIfStale(tx: Db, design: Design): Promise<void> {
  const isStale = await tx.draft.count({ where: { designId: design.id, ...BEHIND } });
  if (isStale) await indexDraft(tx, design, await readDraft(tx, design));
}
