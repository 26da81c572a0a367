import { z } from "zod";
import type { DesignAddress } from "@/lib/design/design-kind";
import { type Notice, noticeSchema } from "@/lib/people/notice";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { shownName } from "../share/shown-name";
import { defineUseCase } from "../use-case";
import { inboxCountOf } from "./count-inbox";

const PAGE_SIZE = 50;

export interface InboxItem {
  id: number;
  notice: Notice;
  /** Null for the reader's own job. */
  sender: string | null;
  design: DesignAddress;
  at: Date;
  isRead: boolean;
}

/** The actor's own notices: the unread ones, and then the rest, each newest first. */
export const listInbox = defineUseCase({
  permission: "read",
  input: z.object({ page: z.int32().min(1).catch(1) }),
  async run(actor, input) {
    const count = await inboxCountOf(actor.id);
    const pages = Math.max(1, Math.ceil(count.total / PAGE_SIZE));
    const page = Math.min(input.page, pages);
    const skip = (page - 1) * PAGE_SIZE;
    const unread = await itemsOf(actor.id, false, { skip, take: PAGE_SIZE });
    const read = await itemsOf(actor.id, true, {
      skip: Math.max(0, skip - count.unread),
      take: PAGE_SIZE - unread.length,
    });
    const { _max } = await db().notification.aggregate({
      where: { recipientId: actor.id },
      _max: { id: true },
    });
    return ok({ items: [...unread, ...read], newest: _max.id ?? 0, count, page, pages });
  },
});

async function itemsOf(
  recipientId: string,
  isRead: boolean,
  range: { skip: number; take: number },
): Promise<InboxItem[]> {
  const rows = await db().notification.findMany({
    where: { recipientId, readAt: isRead ? { not: null } : null },
    include: { sender: true, design: { select: { kind: true, slug: true } } },
    orderBy: { id: "desc" },
    ...range,
  });
  return rows.map(({ id, notice, sender, design, createdAt }) => ({
    id,
    notice: noticeSchema.parse(JSON.parse(notice)),
    sender: sender.id === recipientId ? null : shownName(sender),
    design,
    at: createdAt,
    isRead,
  }));
}
