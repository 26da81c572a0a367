import { type Notice, noticeSchema } from "@/lib/people/notice";
import { excerptOf } from "@/lib/threads/excerpt";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { OwnComment } from "./find-own-comment";

/** The inbox items that quote a comment, where words that were taken back must not live on. */
export async function findQuotes(
  db: Db,
  author: Actor,
  comment: OwnComment,
): Promise<{ id: number; notice: Extract<Notice, { excerpt: string }> }[]> {
  const { id: thread, design } = comment.thread;
  const rows = await db.notification.findMany({
    where: { senderId: author.id, designId: design.id, notice: { contains: thread } },
    select: { id: true, notice: true },
  });
  const excerpt = excerptOf(comment);
  return rows.flatMap(({ id, notice: stored }) => {
    const notice = noticeSchema.parse(JSON.parse(stored));
    return "excerpt" in notice && notice.excerpt === excerpt ? { id, notice } : [];
  });
}
