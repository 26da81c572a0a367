import { setTimeout as sleep } from "node:timers/promises";
import type { z } from "zod";
import { fillPath } from "@/lib/api/match-path";
import { OPERATIONS } from "@/lib/api/operations";
import type { jobSchema } from "@/lib/api/work-shapes";
import { ok, type Result } from "@/lib/result";
import { getJob } from "../job/get-job";
import { runJob } from "../job/run-job";
import { getTestRun } from "../test/get-test-run";
import type { Visit } from "./handler";
import type { Reply } from "./respond";
import { showEvaluation } from "./show-evaluation";

const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 250;

type ShownJob = z.input<typeof jobSchema>;

/** The job once it is over, or as it is when the seconds are up. */
export async function awaitJob(
  { actor, request }: Visit,
  id: string,
  seconds: number,
): Promise<Result<ShownJob>> {
  const deadline = Date.now() + seconds * 1_000;
  let job = await getJob(actor, { id });
  let pause = FIRST_PAUSE_MS;
  while (job.ok && job.value.status === "running") {
    if (Date.now() >= deadline || request.signal.aborted) break;
    await sleep(pause);
    pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
    job = await getJob(actor, { id });
  }
  if (!job.ok) return job;
  const { test, status } = job.value;
  if (!test || status === "running") return ok({ ...job.value, evaluation: null });
  const report = await getTestRun(actor, test);
  if (!report.ok) return report;
  const { evaluation } = report.value;
  return ok({ ...job.value, evaluation: evaluation && showEvaluation(evaluation) });
}

/** Runs a stored job, which goes on whether or not the caller waits to the end. */
export function followJob(visit: Visit, id: string, seconds: number): Promise<Result<ShownJob>> {
  const run = () => runJob(id).catch(console.error);
  const running = seconds > 0 ? run() : null;
  visit.later(() => running ?? run());
  return awaitJob(visit, id, seconds);
}

/** 202 while the job runs, with where to read it. */
export function acceptance({ id, status }: ShownJob): Omit<Reply, "body"> {
  if (status !== "running") return {};
  return { status: 202, headers: { Location: fillPath(OPERATIONS.getJob.path, { id }) } };
}
