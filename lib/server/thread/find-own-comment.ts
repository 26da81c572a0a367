import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { findThread, type StoredThread } from "./find-thread";

export interface OwnComment {
  id: number;
  thread: StoredThread;
  body: string;
  suggestion: string | null;
  isApplied: boolean;
}

/** No role may change another person's words. */
export async function findOwnComment(
  db: Db,
  actor: Actor,
  { comment: id, ...address }: { slug: string; thread: string; comment: number },
): Promise<Result<OwnComment>> {
  const thread = await findThread(db, actor, address);
  if (!thread.ok) return thread;
  const row = await db.comment.findFirst({ where: { id, threadId: address.thread } });
  if (!row) return fail("not_found", "There is no such comment.", "Reload the page.");
  if (row.authorId !== actor.id) {
    return fail("invalid", "Only its author can change a comment.", "Reply to it instead.");
  }
  const { body, suggestion, appliedAt } = row;
  return ok({ id, thread: thread.value, body, suggestion, isApplied: appliedAt !== null });
}
