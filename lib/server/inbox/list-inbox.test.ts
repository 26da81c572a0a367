import { expect, it } from "vitest";
import { describeNotice, placeOfNotice } from "@/lib/people/describe-notice";
import { ask, changeForEachTest, decide, editAs, tryPublishing } from "@/test/reviews";
import { finishJob, headingOf, must, owner } from "@/test/studio";
import { addGuest, comment, slug } from "@/test/threads";
import type { Actor } from "../actor/actor";
import { db } from "../database/client";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { startBulkJob } from "../job/start-bulk-job";
import { countInbox } from "./count-inbox";
import { listInbox } from "./list-inbox";
import { markRead } from "./mark-read";
import { notify } from "./notify";

const crew = changeForEachTest();
const inboxOf = async (actor: Actor, page = 1) => must(await listInbox(actor, { page }));
const unreadOf = async (actor: Actor) => must(await countInbox(actor, {})).unread;

async function told(actor: Actor): Promise<string[]> {
  return (await inboxOf(actor)).items.map(
    ({ sender, notice, design, isRead }) =>
      `${isRead ? "read" : "new"}: ${sender} ${describeNotice(notice)} ${placeOfNotice(notice, design)}`,
  );
}

it("holds a review's requests and results, for those who did not cause them", async () => {
  const review = await ask(crew.author, crew.reviewer);
  must(await decide(crew.reviewer, review));
  expect(await tryPublishing()).toBe("Published");
  expect(await told(crew.reviewer)).toEqual([
    "new: Owner published version 2 of /reviews/1",
    "read: Author asked you to review version 2 of /reviews/1",
  ]);
  expect(await told(crew.author)).toContain("new: Reviewer approved version 2 of /reviews/1");
  expect(await told(crew.viewer)).toEqual([]);
});

it("takes a decision as having read the request, and nothing else or of anyone else", async () => {
  const review = await ask(crew.author, crew.reviewer, crew.editor);
  await comment(owner, "@Reviewer, look.");
  must(await decide(crew.reviewer, review));
  expect((await inboxOf(crew.reviewer)).items).toMatchObject([
    { isRead: false, notice: { kind: "mentioned" } },
    { isRead: true, notice: { kind: "review-requested" } },
  ]);
  expect(await unreadOf(crew.editor)).toBe(1);
});

it("shows a guest as a guest, and leads to the thread", async () => {
  const { thread } = await comment(await addGuest("comment"), "Which tables?");
  expect(await told(owner)).toEqual([
    `new: Guest (guest) commented on /agents/pilot/comments#thread-${thread}`,
  ]);
});

it("tells an evaluation to the author and the review's people when someone else ran it", async () => {
  await ask(crew.author, crew.reviewer);
  expect(await told(crew.author)).toEqual([]);
  must(await evaluateDesign(crew.editor, { slug }));
  const result = "new: Editor evaluated version 2 of /agents/pilot/versions/2";
  expect(await told(crew.author)).toEqual([result]);
  expect(await told(crew.reviewer)).toContain(result);
  expect(await told(crew.editor)).toEqual([]);
});

it("tells people of their own job, where only what did not pass is unread", async () => {
  const job = async () =>
    finishJob(must(await startBulkJob(crew.author, { kind: "evaluate", slugs: [slug] })));
  await editAs(crew.author, "tools:", "allowed-tools:");
  await job();
  await editAs(crew.author, "allowed-tools:", "tools:");
  await job();
  expect((await inboxOf(crew.author)).items).toMatchObject([
    { sender: null, isRead: false, notice: { verdict: "revise" } },
    { sender: null, isRead: true, notice: { verdict: "pass" } },
  ]);
});

it("marks only the reader's own, and not what arrived after the page was drawn", async () => {
  await comment(owner, "@Viewer and @Reviewer, look.");
  const { newest } = await inboxOf(crew.viewer);
  must(await markRead(crew.editor, { id: newest }));
  expect(await unreadOf(crew.viewer)).toBe(1);
  await comment(owner, "@Viewer, and here.");
  must(await markRead(crew.viewer, { upTo: newest }));
  expect((await inboxOf(crew.viewer)).items.map(({ isRead }) => isRead)).toEqual([false, true]);
  expect(await unreadOf(crew.reviewer)).toBe(1);
});

it("pages through all that is unread before anything that is read", async () => {
  const { id } = await headingOf(slug);
  for (let version = 1; version <= 60; version++) {
    await notify(db(), owner, [crew.viewer.id], id, { kind: "evaluated", version, verdict: null });
  }
  const ids = (await inboxOf(crew.viewer)).items.map((item) => item.id);
  for (const each of ids.slice(0, 5)) must(await markRead(crew.viewer, { id: each }));
  const last = await inboxOf(crew.viewer, 99);
  expect(last).toMatchObject({ page: 2, pages: 2, count: { unread: 55, total: 60 } });
  expect(last.items.map(({ notice }) => "version" in notice && notice.version)).toEqual([
    5, 4, 3, 2, 1, 60, 59, 58, 57, 56,
  ]);
});
