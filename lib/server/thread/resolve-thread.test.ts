import { expect, it } from "vitest";
import { addAgents, auditTrail, must, owner, studioForEachTest } from "@/test/studio";
import { comment, slug } from "@/test/threads";
import { countThreads } from "./count-threads";
import { resolveThread } from "./resolve-thread";

studioForEachTest();

it("resolves and reopens, and records only what changed", async () => {
  await addAgents(slug);
  const address = await comment(owner, "Which port?");
  const counts = [];
  for (const isResolved of [true, true, false]) {
    must(await resolveThread(owner, { ...address, isResolved }));
    counts.push(must(await countThreads(owner, { slug })).open);
  }
  expect(counts).toEqual([0, 0, 1]);
  expect((await auditTrail()).slice(-3)).toEqual([
    "comment.added",
    "thread.resolved",
    "thread.reopened",
  ]);
});
