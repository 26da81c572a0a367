import { beforeEach, expect, it } from "vitest";
import { THREAD_LIMITS } from "@/lib/threads/limits";
import {
  addAgents,
  auditTrail,
  edit,
  headingOf,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import {
  addGuest,
  addMember,
  comment,
  noticesSent,
  promptAnchor,
  slug,
  threadsFor,
} from "@/test/threads";
import { db } from "../database/client";
import { startThread } from "./start-thread";

studioForEachTest();
beforeEach(() => addAgents(slug));

const start = async (change = {}, actor = owner) =>
  startThread(actor, {
    slug,
    version: null,
    anchor: await promptAnchor(),
    remark: { body: "Which port?" },
    ...change,
  });

it("keeps the comment with its quote, and records it", async () => {
  must(await start());
  expect(await threadsFor(owner)).toMatchObject([
    {
      anchor: { quote: ["You read tide tables."] },
      isResolved: false,
      comments: [{ author: { name: "Owner", isGuest: false }, body: "Which port?" }],
    },
  ]);
  expect((await auditTrail()).at(-1)).toBe("comment.added");
});

it("keeps a comment on lines that left the draft while it was written", async () => {
  const anchor = await promptAnchor();
  await edit(slug, "You read tide tables.\n", "");
  must(await start({ anchor }));
  expect(await threadsFor(owner)).toMatchObject([{ anchor: { quote: ["You read tide tables."] } }]);
});

it("refuses a quote that the version does not hold, and a version that there is not", async () => {
  await release(slug);
  await edit(slug, "tide", "train");
  expect(await start({ version: 1 })).toMatchObject(refusal("invalid"));
  expect(await start({ version: 2 })).toMatchObject(refusal("not_found"));
});

it("refuses what is empty, too long or no suggestion at all, and leaves no thread", async () => {
  const refused = [
    { remark: { body: " \n" } },
    { remark: { body: "x".repeat(THREAD_LIMITS.commentCharacters + 1) } },
    { remark: { body: "", suggestion: "You read tide tables." } },
    { remark: { body: "", suggestion: "x" }, anchor: { kind: "design" } },
    { anchor: { ...(await promptAnchor()), from: 900 } },
  ];
  for (const change of refused) expect(await start(change)).toMatchObject(refusal("invalid"));
  expect(await threadsFor(owner)).toEqual([]);
});

it("lets a full link take no more, and leaves the members their room", async () => {
  const guest = await addGuest("comment");
  const row = { designId: guest.link.designId, linkId: guest.link.id, anchor: "{}" };
  const data = Array.from({ length: THREAD_LIMITS.threadsAtLink }, (_, n) => ({
    id: `${n}`,
    ...row,
  }));
  await db().thread.createMany({ data });
  expect(await start({}, guest)).toMatchObject(refusal("limit"));
  must(await start());
});

it("tells the link's creator of a guest's thread, and nobody whom the guest names", async () => {
  await addMember("reviewer", "Reviewer");
  await comment(await addGuest("comment"), "@Reviewer, is this right?");
  expect(await noticesSent()).toEqual(["Owner commented"]);
});

it("tells whoever asked for the open review, once even when they are mentioned", async () => {
  await release(slug);
  const [author, reviewer] = [
    await addMember("editor", "Author"),
    await addMember("reviewer", "Reviewer"),
  ];
  const { id: versionId } = await db().version.findFirstOrThrow();
  const designId = (await headingOf(slug)).id;
  await db().review.create({
    data: { designId, requesterId: author.id, note: "", items: { create: { versionId } } },
  });
  await comment(await addGuest("comment"), "Why?");
  await comment(reviewer, "@Author, why? Asks @Reviewer.");
  expect(await noticesSent()).toEqual(["Author commented", "Author mentioned"]);
});
