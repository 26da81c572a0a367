import { expect, it, onTestFinished, vi } from "vitest";
import { addAgentWith, evaluate, expecting, slug } from "@/test/behaviour";
import { scriptedDefault } from "@/test/model-for-test";
import { addAgents, finishJob, headingOf, must, owner, studioForEachTest } from "@/test/studio";
import { addMember } from "@/test/threads";
import { db } from "../database/client";
import { startEvaluation } from "../evaluation/start-evaluation";
import { cancelJob } from "../job/cancel-job";
import { getJob } from "../job/get-job";
import { resumeJobs } from "../job/resume-jobs";
import { runJob } from "../job/run-job";
import { startBulkJob } from "../job/start-bulk-job";
import { requestReview } from "../review/request-review";
import { getTestRun } from "./get-test-run";

studioForEachTest();
const PATIENCE = { timeout: 20_000 };
const ports = (count: number) => Array.from({ length: count }, (_, at) => expecting(`port ${at}`));
const report = async (run: number) => must(await getTestRun(owner, { slug, run }));
const causes = async (run: number) => (await report(run)).cases.map((c) => c.record?.fault?.cause);
const abandon = (id: string) =>
  db().job.update({ where: { id }, data: { leaseHolder: "dead", leaseUntil: new Date(0) } });

async function start(concurrency?: number): Promise<{ run: number; jobId: string }> {
  const begun = must(await startEvaluation(owner, { slug, concurrency }));
  if (begun.jobId === null) throw new Error("No test was started.");
  return begun;
}

it("runs no more cases at once than it is allowed, and shows progress case by case", async () => {
  await addAgentWith(...ports(5));
  const waiting: (() => void)[] = [];
  const model = await scriptedDefault(() => new Promise((say) => waiting.push(() => say("UTC"))));
  const { run, jobId } = await start(2);
  const running = runJob(jobId);
  await vi.waitFor(() => expect(waiting).toHaveLength(2), PATIENCE);
  waiting[0]?.();
  await vi.waitFor(() => expect(waiting).toHaveLength(3), PATIENCE);
  const progress = { status: "running", done: 1, total: 5 };
  await vi.waitFor(async () => expect(await report(run)).toMatchObject(progress), PATIENCE);
  expect(await start()).toMatchObject({ run, jobId });

  model.script = () => "UTC";
  for (const answer of waiting) answer();
  await running;
  expect(await report(run)).toMatchObject({
    status: "done",
    done: 5,
    tokens: { input: 100, output: 50 },
    evaluation: { verdict: "pass" },
  });
});

it("keeps its lease through a call that outlasts it", async () => {
  await addAgentWith(...ports(1));
  const model = await scriptedDefault(() => ({ hang: true }));
  const { jobId: id } = await start();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const running = runJob(id);
  await vi.waitFor(() => expect(model.requests).toHaveLength(1), PATIENCE);
  for (let beat = 0; beat < 8; beat++) {
    await vi.advanceTimersByTimeAsync(5_000);
    await resumeJobs();
  }
  expect(must(await getJob(owner, { id })).status).toBe("running");
  must(await cancelJob(owner, { id }));
  await vi.advanceTimersByTimeAsync(1_000);
  await running;
});

it("aborts the calls in flight when cancelled, and withdraws no pass", async () => {
  await addAgentWith(...ports(3));
  const model = await scriptedDefault(() => "UTC");
  await evaluate();
  model.script = ({ input }) => (input.includes("port 0") ? "Soon." : { hang: true });
  const { run, jobId } = await start(1);
  const running = runJob(jobId);
  await vi.waitFor(() => expect(model.requests).toHaveLength(5), PATIENCE);
  must(await cancelJob(owner, { id: jobId }));
  await running;
  expect(await report(run)).toMatchObject({ status: "cancelled", done: 1, evaluation: null });
  expect(model.requests).toHaveLength(5);
  expect((await headingOf(slug)).stage).toBe("ready");
});

it("is marked interrupted, and not resumed, when its process has died", async () => {
  await addAgentWith(...ports(2));
  const model = await scriptedDefault(() => "UTC");
  const { run, jobId } = await start();
  const bulk = must(await startBulkJob(owner, { kind: "evaluate", slugs: [slug] }));
  await abandon(jobId);
  await abandon(bulk.jobId);
  await resumeJobs();
  expect(await report(run)).toMatchObject({ status: "interrupted", evaluation: null });
  expect(must(await getJob(owner, { id: bulk.jobId })).status).toBe("interrupted");
  expect(model.requests).toEqual([]);
  expect((await evaluate()).verdict).toBe("pass");
});

it("starts no case after a 401", async () => {
  await addAgentWith(...ports(6));
  const model = await scriptedDefault(() => ({ status: 401 }));
  const { run, gate } = await evaluate({ concurrency: 1 });
  expect(model.requests).toHaveLength(1);
  expect(await causes(run)).toEqual(Array(6).fill("unauthorised"));
  expect(gate?.findings).toHaveLength(1);
});

it("starts no case beyond the token cap", async () => {
  await addAgentWith(...ports(4));
  await scriptedDefault(() => "UTC");
  const { run, verdict } = await evaluate({ tokenCap: 60, concurrency: 1 });
  expect(await causes(run)).toEqual([undefined, undefined, "token-cap", "token-cap"]);
  expect(verdict).toBeNull();
});

it("is run for each design of a bulk evaluation, and is cancelled with it", async () => {
  await addAgentWith(...ports(1));
  await addAgents("winds");
  const model = await scriptedDefault(() => "UTC");
  const bulk = async () =>
    must(await startBulkJob(owner, { kind: "evaluate", slugs: [slug, "winds"] }));
  expect(await finishJob(await bulk())).toMatchObject([
    { slug, result: "passed" },
    {
      slug: "winds",
      result: "failed",
      notes: [
        "It has no behaviour cases. This studio requires a real-data test, which takes at least one case.",
      ],
    },
  ]);

  model.script = () => ({ hang: true });
  const job = await bulk();
  const running = finishJob(job);
  await vi.waitFor(() => expect(model.requests).toHaveLength(2), PATIENCE);
  must(await cancelJob(owner, { id: job.jobId }));
  expect(await running).toHaveLength(1);
  expect((await report(2)).status).toBe("cancelled");
});

it("is left as a job by a request for review", async () => {
  await addAgentWith(...ports(1));
  await scriptedDefault(() => "UTC");
  const reviewers = [(await addMember("reviewer", "Reviewer")).id];
  const { jobId } = must(await requestReview(owner, { slug, reviewers }));
  expect((await headingOf(slug)).stage).toBe("testing");
  await runJob(jobId ?? "");
  expect((await headingOf(slug)).stage).toBe("ready");
});
