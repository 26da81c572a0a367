import type { Notice } from "@/lib/people/notice";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";

/** Called inside the write that it tells of. Skips the sender, guests and removed members. */
export async function notify(
  tx: Db,
  sender: Actor,
  recipientIds: Iterable<string>,
  designId: string,
  notice: Notice,
): Promise<void> {
  const ids = [...recipientIds].filter((id) => id !== sender.id);
  if (ids.length === 0) return;
  const recipients = await tx.actor.findMany({
    where: { id: { in: ids }, kind: "person", removedAt: null },
    select: { id: true },
  });
  const shared = { senderId: sender.id, designId, notice: JSON.stringify(notice) };
  await tx.notification.createMany({
    data: recipients.map(({ id }) => ({ recipientId: id, ...shared })),
  });
}
