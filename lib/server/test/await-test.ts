import { setTimeout as sleep } from "node:timers/promises";
import { CANCELLED } from "@/lib/behaviour/results/test-faults";
import { fail, ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { type Evaluation, parseEvaluation } from "../evaluation/stored-evaluation";
import { runTest } from "./run-test";

const ASK_EVERY_MS = 500;

/** Runs the test, or waits for the process that has it, and gives the evaluation that it ends in. */
export async function awaitTest(jobId: string): Promise<Result<Evaluation>> {
  for (;;) {
    await runTest(jobId);
    const { job, evaluationId: id } = await db().testRun.findUniqueOrThrow({
      where: { jobId },
      include: { job: true },
    });
    if (id !== null) {
      return ok(parseEvaluation(await db().evaluation.findUniqueOrThrow({ where: { id } })));
    }
    if (job.status === "cancelled") return fail("not_passed", CANCELLED.message, CANCELLED.remedy);
    if (job.error) return fail("unavailable", "The test gave no verdict.", job.error);
    await sleep(ASK_EVERY_MS);
  }
}
