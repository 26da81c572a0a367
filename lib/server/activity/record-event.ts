import type { AuditEvent } from "@/lib/design/audit-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { insertRows } from "../database/insert-rows";

/** Called inside the transaction of the write that it records. */
export function recordEvent(
  tx: Db,
  actor: Actor,
  designId: string | null,
  event: AuditEvent,
): Promise<void> {
  return recordEvents(tx, actor, [{ designId, event }]);
}

export async function recordEvents(
  tx: Db,
  actor: Actor,
  entries: readonly { designId: string | null; event: AuditEvent }[],
): Promise<void> {
  const by = { actorId: actor.id, createdAt: new Date() };
  const rows = entries.map(({ designId, event: { action, ...detail } }) => ({
    ...by,
    designId,
    action,
    detail: JSON.stringify(detail),
  }));
  await insertRows(tx, "AuditEvent", rows);
}
