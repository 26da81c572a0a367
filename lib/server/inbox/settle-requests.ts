import { noticeSchema } from "@/lib/people/notice";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";

/** A request that has been answered is no longer news, by whichever way its review was reached. */
export async function settleRequests(tx: Db, actor: Actor, designId: string): Promise<void> {
  const unread = await tx.notification.findMany({
    where: { recipientId: actor.id, designId, readAt: null },
    select: { id: true, notice: true },
  });
  const requests = unread.filter(({ notice }) => {
    const kind = noticeSchema.safeParse(JSON.parse(notice)).data?.kind;
    return kind === "review-requested" || kind === "review-updated";
  });
  await tx.notification.updateMany({
    where: { id: { in: requests.map(({ id }) => id) } },
    data: { readAt: new Date() },
  });
}
