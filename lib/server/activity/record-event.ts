import type { AuditEvent } from "@/lib/design/audit-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";

/** Called inside the transaction of the write that it records. */
export async function recordEvent(
  tx: Db,
  actor: Actor,
  designId: string | null,
  { action, ...detail }: AuditEvent,
): Promise<void> {
  await tx.auditEvent.create({
    data: { actorId: actor.id, designId, action, detail: JSON.stringify(detail) },
    select: { id: true },
  });
}
