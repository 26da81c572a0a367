import { type Actor, NOBODY } from "@/lib/server/actor/actor";
import { db } from "@/lib/server/database/client";
import { saveDraft } from "@/lib/server/draft/save-draft";
import { startBulkJob } from "@/lib/server/job/start-bulk-job";
import { requestReview } from "@/lib/server/review/request-review";
import { startThread } from "@/lib/server/thread/start-thread";
import { anchorToLines } from "@/lib/threads/make-anchor";
import { invite, join, setUpOwner, whoIs } from "../accounts";
import { guestAt, holderOf, share } from "../guests";
import { addAgents, draftOf, edit, must, owner, release, replacing } from "../studio";

export const slug = "tides";
export const otherSlug = "buoys";

export type Scene = Awaited<ReturnType<typeof setScene>>;
export type Caller = keyof Scene["callers"];

/**
 * A studio with something for every use case to act on. Version 2 of its design is live, version 3
 * is under review, and the draft has a conflict. Every caller came in by the real door.
 */
export async function setScene() {
  await setUpOwner();
  await addAgents(slug, otherSlug);
  await release(slug);
  await edit(slug, "UTC", "GMT");
  await release(slug);
  await edit(slug, "GMT", "BST");

  const link = await share({ slug, access: "edit" });
  const callers = {
    owner: await whoIs(await join("owner", "Owner")),
    editor: await whoIs(await join("editor", "Editor")),
    reviewer: await whoIs(await join("reviewer", "Reviewer")),
    viewer: await whoIs(await join("viewer", "Viewer")),
    "guest to view": await holderOf(await share({ slug, access: "view" })),
    "guest to comment": await guestAt(await share({ slug, access: "comment" })),
    "guest to edit": await guestAt(link),
    "guest of version 1": await guestAt(await share({ slug, access: "comment", version: 1 })),
    "unnamed guest": await holderOf(link),
    "guest of another design": await guestAt(await share({ slug: otherSlug, access: "edit" })),
    nobody: NOBODY,
  };
  const { review } = must(await requestReview(owner, { slug, reviewers: [callers.reviewer.id] }));

  const content = replacing((await draftOf(slug)).content, "BST", "CET");
  must(await saveDraft(owner, { slug, baseRevision: 1, content }));
  const draft = await draftOf(slug);

  const anchor = anchorToLines(draft.content, draft.content.files[0], { from: 8, to: 8 });
  const suggest = async (actor: Actor) => {
    const remark = { body: "Shorter?", suggestion: "You read tables." };
    const version = actor.link?.version ?? null;
    const { thread } = must(await startThread(actor, { slug, version, anchor, remark }));
    const { id: comment } = await db().comment.findFirstOrThrow({ where: { threadId: thread } });
    return { slug, thread, comment };
  };
  const membersThread = await suggest(owner);
  const threads = new Map<string, typeof membersThread>();
  for (const name of ["guest to comment", "guest to edit", "guest of version 1"] as const) {
    threads.set(callers[name].id, await suggest(callers[name]));
  }

  return {
    callers,
    draft,
    review,
    link,
    invitation: await invite("viewer"),
    job: must(await startBulkJob(owner, { kind: "evaluate", slugs: [otherSlug] })).jobId,
    /** A guest reaches only the threads that were started at their link. */
    threadFor: ({ id }: Actor) => threads.get(id) ?? membersThread,
  };
}
