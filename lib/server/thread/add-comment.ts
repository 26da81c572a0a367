import { fail, ok, type Result } from "@/lib/result";
import type { Anchor } from "@/lib/threads/anchor";
import { excerptOf } from "@/lib/threads/excerpt";
import { findMentions } from "@/lib/threads/mentions";
import type { Remark } from "@/lib/threads/thread";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { notify } from "../inbox/notify";
import type { StoredThread } from "./find-thread";

/** Those who hear of a comment even when it does not mention them. */
interface Audience {
  kind: "commented" | "replied";
  ids: string[];
}

export async function addComment(
  tx: Db,
  actor: Actor,
  { id: thread, design, anchor }: StoredThread,
  remark: Remark,
  audience: Audience,
): Promise<Result<{ thread: string; comment: number }>> {
  const allowed = checkSuggestion(anchor, remark.suggestion);
  if (!allowed.ok) return allowed;
  const { id: comment } = await tx.comment.create({
    data: { threadId: thread, authorId: actor.id, ...remark },
    select: { id: true },
  });
  await recordEvent(tx, actor, design.id, { action: "comment.added", thread });

  const about = { thread, excerpt: excerptOf(remark) };
  const mentioned = await mentionedIn(tx, actor, remark.body);
  const others = audience.ids.filter((id) => !mentioned.has(id));
  await notify(tx, actor, mentioned, design.id, { kind: "mentioned", ...about });
  await notify(tx, actor, others, design.id, { kind: audience.kind, ...about });
  return ok({ thread, comment });
}

function checkSuggestion(anchor: Anchor, suggestion: string | null): Result<void> {
  if (suggestion === null) return ok(undefined);
  if (anchor.kind !== "lines" || anchor.isRemoved) {
    return fail("invalid", "A suggestion replaces lines.", "Choose some lines of the new text.");
  }
  return suggestion === anchor.quote.join("\n")
    ? fail("invalid", "The suggestion changes nothing.", "Edit it, or take it out.")
    : ok(undefined);
}

/** A guest mentions nobody: a link must not be a way to find members, or to reach them all. */
async function mentionedIn(tx: Db, actor: Actor, body: string): Promise<Set<string>> {
  if (actor.kind === "guest" || !body.includes("@")) return new Set();
  const members = await tx.actor.findMany({
    where: { kind: "person", removedAt: null },
    select: { id: true, name: true },
  });
  return new Set(findMentions(body, members).map(({ person }) => person.id));
}
