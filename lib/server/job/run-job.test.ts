import { expect, it, onTestFinished, vi } from "vitest";
import {
  addAgents,
  agentAt,
  auditTrail,
  edit,
  finishJob,
  must,
  owner,
  studioForEachTest,
} from "@/test/studio";
import { db } from "../database/client";
import { applyImport } from "../import/apply-import";
import { startImport } from "../import/start-import";
import { cancelJob } from "./cancel-job";
import { getJob } from "./get-job";
import { JOB_STEPS } from "./job-steps";
import { resumeJobs } from "./resume-jobs";
import { runJob } from "./run-job";
import { startBulkJob } from "./start-bulk-job";

studioForEachTest();
const report = async (id: string) => must(await getJob(owner, { id }));

async function queueImport(count: number): Promise<string> {
  const files = Array.from({ length: count }, (_, at) => agentAt(`${at}.md`, `pilot-${at}`));
  return must(await startImport(owner, { files, adopt: true })).jobId;
}

it("reports progress, and does each item once though two run it", async () => {
  const id = await queueImport(30);
  const progress: number[] = [];
  const run = () => runJob(id, (done) => progress.push(done));
  await Promise.all([run(), run()]);
  expect(progress).toEqual([0, 25, 30]);
  expect(await report(id)).toMatchObject({ status: "done", done: 30, total: 30 });
});

it("stops after the batch in hand when cancelled, and keeps what is done", async () => {
  const id = await queueImport(30);
  await runJob(id, () => void cancelJob(owner, { id }));
  await runJob(id);
  expect(await report(id)).toMatchObject({
    status: "cancelled",
    done: 25,
    outcomes: { length: 25 },
  });
  expect(await db().design.count()).toBe(25);
});

it("is taken over only once its lease has run out, and repeats the last batch harmlessly", async () => {
  const id = await queueImport(2);
  const leaseFor = (milliseconds: number) =>
    db().job.update({
      where: { id },
      data: { leaseHolder: "a process that died", leaseUntil: new Date(Date.now() + milliseconds) },
    });
  const items = await db().jobItem.findMany({ orderBy: { position: "asc" } });
  must(
    await applyImport(
      owner,
      items.map(({ input }) => JSON.parse(input ?? "")),
    ),
  );
  const before = await auditTrail();

  await leaseFor(600_000);
  await resumeJobs();
  await runJob(id);
  expect(await report(id)).toMatchObject({ status: "running", done: 0 });

  await leaseFor(-1);
  await resumeJobs();
  expect((await report(id)).outcomes).toEqual([
    { kind: "agent", slug: "pilot-0", result: "created", notes: [] },
    { kind: "agent", slug: "pilot-1", result: "created", notes: [] },
  ]);
  expect(await auditTrail()).toEqual(before);
});

it("fails for good when its actor has lost the permission, or a step throws", async () => {
  const [refused, crashed] = [await queueImport(1), await queueImport(1)];
  await db().actor.updateMany({ data: { role: "editor" } });
  await runJob(refused);
  expect(await report(refused)).toMatchObject({
    status: "failed",
    error: expect.stringContaining("may not administer"),
  });

  const step = vi.spyOn(JOB_STEPS, "import").mockRejectedValue(new Error("A bug"));
  onTestFinished(() => step.mockRestore());
  await expect(runJob(crashed)).rejects.toThrow("A bug");
  expect((await report(crashed)).status).toBe("failed");
});

it.each([
  ["SQLITE_FULL", "The disk that holds the studio is full. Free some space and try again."],
  ["SQLITE_BUSY", "holding the studio's database locked. Close it or let it finish"],
])("names the cause and the remedy when it meets %s", async (code, words) => {
  const id = await queueImport(1);
  const step = vi.spyOn(JOB_STEPS, "import").mockRejectedValue(Object.assign(Error(), { code }));
  onTestFinished(() => step.mockRestore());
  await expect(runJob(id)).rejects.toMatchObject({ code });
  expect(await report(id)).toMatchObject({
    status: "failed",
    error: expect.stringContaining(words),
  });
});

it("evaluates and publishes in bulk, letting the rest through when one is refused", async () => {
  await addAgents("moon", "tides");
  await edit("moon", /description.*\n/, "");
  const bulk = async (kind: "evaluate" | "publish") => {
    const job = must(await startBulkJob(owner, { kind, slugs: ["sun", "moon", "tides"] }));
    return (await finishJob(job)).map(({ result }) => result);
  };
  expect(await bulk("evaluate")).toEqual(["failed", "failed", "passed"]);
  expect(await bulk("publish")).toEqual(["failed", "failed", "published"]);
  expect(await bulk("publish")).toEqual(["failed", "failed", "unchanged"]);
});

it("marks a pass of the live version, which leaves nothing to publish", async () => {
  await addAgents("tides");
  const bulk = async (kind: "evaluate" | "publish") =>
    (await finishJob(must(await startBulkJob(owner, { kind, slugs: ["tides"] }))))[0];
  expect(await bulk("evaluate")).not.toHaveProperty("isLive");
  await bulk("publish");
  expect(await bulk("evaluate")).toMatchObject({ result: "passed", isLive: true });
});
