import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";

export const SITTING_MS = 10 * 60_000;

/**
 * One event stands for all that a person saves in the next ten minutes. Any other event on the
 * design ends that, so the log still says who edited between any two versions, reviews or links.
 */
export async function recordSave(tx: Db, actor: Actor, designId: string): Promise<void> {
  const last = await tx.auditEvent.findFirst({
    where: { designId, OR: [{ actorId: actor.id }, { action: { not: "draft.saved" } }] },
    orderBy: { id: "desc" },
    select: { action: true, createdAt: true },
  });
  if (last?.action === "draft.saved" && Date.now() - last.createdAt.getTime() < SITTING_MS) return;
  await recordEvent(tx, actor, designId, { action: "draft.saved" });
}
