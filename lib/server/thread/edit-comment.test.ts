import { beforeEach, expect, it } from "vitest";
import { addAgents, auditTrail, must, owner, studioForEachTest } from "@/test/studio";
import { addGuest, comment, slug, threadsFor } from "@/test/threads";
import { db } from "../database/client";
import { applySuggestion } from "./apply-suggestion";
import { deleteComment } from "./delete-comment";
import { editComment } from "./edit-comment";
import { replyToThread } from "./reply-to-thread";

studioForEachTest();
beforeEach(async () => void (await addAgents(slug)));

const quoted = async () =>
  (await db().notification.findMany()).map(({ notice }) => JSON.parse(notice).excerpt);

it("lets its author reword a comment, in the inbox too, and says that it was edited", async () => {
  const guest = await addGuest("comment");
  const address = await comment(guest, "Wich port?");
  must(await editComment(guest, { ...address, body: "Which port?" }));
  expect((await threadsFor(guest))[0].comments).toMatchObject([
    { body: "Which port?", isEdited: true, isOwn: true },
  ]);
  expect((await threadsFor(owner))[0].comments[0].isOwn).toBe(false);
  expect(await quoted()).toEqual(["Which port?"]);
  expect((await auditTrail()).at(-1)).toBe("comment.edited");
  expect((await editComment(guest, { ...address, body: " " })).error.code).toBe("invalid");
});

it("lets not even an owner change another's comment", async () => {
  const address = await comment(await addGuest("comment"), "Which port?");
  for (const change of [editComment, deleteComment]) {
    expect((await change(owner, { ...address, body: "Fine." })).error.message).toBe(
      "Only its author can change a comment.",
    );
  }
});

it("keeps the replies to a deleted comment, and ends a thread with its last", async () => {
  const guest = await addGuest("comment");
  const address = await comment(guest, "Which port?");
  const reply = must(await replyToThread(owner, { ...address, remark: { body: "Dover." } }));
  must(await deleteComment(guest, address));
  expect((await threadsFor(owner))[0].comments).toMatchObject([{ body: "Dover." }]);
  expect(await quoted()).toEqual([]);
  must(await deleteComment(owner, { slug, ...reply }));
  expect(await threadsFor(owner)).toEqual([]);
});

it("keeps a suggestion that was applied", async () => {
  const address = await comment(owner, "Shorter?", "You read tables.");
  must(await applySuggestion(owner, address));
  expect((await deleteComment(owner, address)).error.code).toBe("conflict");
});
