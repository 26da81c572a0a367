import { beforeEach, expect, it } from "vitest";
import { addAgents, must, owner, refusal, studioForEachTest } from "@/test/studio";
import { addMember, comment, noticesSent, slug } from "@/test/threads";
import { replyToThread } from "./reply-to-thread";

studioForEachTest();
beforeEach(() => addAgents(slug, "purser"));

it("tells those who are mentioned and those who took part, each once", async () => {
  const reviewer = await addMember("reviewer", "Reviewer");
  await addMember("editor", "Author");
  const address = await comment(owner, "Which port?");
  must(await replyToThread(owner, { ...address, remark: { body: "Anyone?" } }));
  must(await replyToThread(reviewer, { ...address, remark: { body: "@Author knows." } }));
  expect(await noticesSent()).toEqual(["Author mentioned", "Owner replied"]);
});

it("does not find a thread under another design", async () => {
  const { thread } = await comment(owner, "Which port?");
  const input = { slug: "purser", thread, remark: { body: "Here." } };
  expect(await replyToThread(owner, input)).toMatchObject(refusal("not_found"));
});
