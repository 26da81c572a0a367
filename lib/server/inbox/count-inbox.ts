import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";

export interface InboxCount {
  unread: number;
  total: number;
}

export const countInbox = defineUseCase({
  permission: "read",
  input: z.object({}),
  run: async (actor) => ok(await inboxCountOf(actor.id)),
});

export async function inboxCountOf(recipientId: string): Promise<InboxCount> {
  const { _count } = await db().notification.aggregate({
    where: { recipientId },
    _count: { _all: true, readAt: true },
  });
  return { unread: _count._all - _count.readAt, total: _count._all };
}
