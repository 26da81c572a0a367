import { beforeEach, expect, it } from "vitest";
import { addAgents, must, owner, refusal, release, studioForEachTest } from "@/test/studio";
import { addGuest, addMember, comment, slug, threadsFor } from "@/test/threads";
import { db } from "../database/client";
import { applySuggestion } from "./apply-suggestion";
import { listThreads } from "./list-threads";
import { replyToThread } from "./reply-to-thread";
import { resolveThread } from "./resolve-thread";
import { startThread } from "./start-thread";

studioForEachTest();
beforeEach(() => addAgents(slug, "purser"));

const remark = { body: "Agreed." };

it("gives a guest the threads of their own link, with replies and without anyone's id", async () => {
  const [guest, other] = [await addGuest("comment"), await addGuest("comment")];
  const author = await addMember("editor", "Author");
  await comment(author, "Between us.");
  await comment(other, "At another link.");
  must(await replyToThread(author, { ...(await comment(guest, "Which port?")), remark }));

  const threads = await threadsFor(guest);
  expect(threads.map(({ comments }) => comments.map(({ author, body }) => [author, body]))).toEqual(
    [
      [
        [{ name: "Guest", isGuest: true }, "Which port?"],
        [{ name: "Author", isGuest: false }, "Agreed."],
      ],
    ],
  );
  for (const id of [author.id, guest.link.id, guest.link.designId]) {
    expect(JSON.stringify(threads)).not.toContain(id);
  }
});

it("tells members which threads a guest can read, until the link is revoked", async () => {
  await comment(owner, "Between us.");
  await comment(await addGuest("comment"), "Which port?");
  const open = async () => (await threadsFor(owner)).map(({ isOpenToGuests }) => isOpenToGuests);
  expect(await open()).toEqual([false, true]);
  await db().shareLink.updateMany({ data: { revokedAt: new Date() } });
  expect(await open()).toEqual([false, false]);
});

it("answers a guest about a private thread as about one that never was", async () => {
  const guest = await addGuest("edit");
  const { thread, comment: id } = await comment(owner, "Between us.", "You read charts.");
  for (const perform of [replyToThread, resolveThread, applySuggestion]) {
    const ask = (thread: string) => perform(guest, { slug, thread, comment: id, remark });
    expect(await ask(thread)).toMatchObject(refusal("not_found"));
    expect(await ask(thread)).toEqual(await ask("invented"));
  }
});

it("keeps a view link out of threads, and every link to its own design and edition", async () => {
  await release(slug);
  const [viewing, fixed] = [await addGuest("view"), await addGuest("comment", 1)];
  const input = { slug, version: null, anchor: { kind: "design" as const }, remark };
  const answers = [
    await listThreads(viewing, { slug }),
    await startThread(viewing, input),
    await listThreads(fixed, { slug: "purser" }),
    await startThread(fixed, input),
  ];
  expect(answers).toMatchObject(answers.map(() => refusal("forbidden")));
  must(await startThread(fixed, { ...input, version: 1 }));
});
