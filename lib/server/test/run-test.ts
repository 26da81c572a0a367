import { randomUUID } from "node:crypto";
import { z } from "zod";
import { type Transcript, transcriptSchema } from "@/lib/behaviour/transcript";
import { outcomeOf } from "@/lib/design/job";
import { describeFailure, ok } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { db, transaction } from "../database/client";
import type { TestRun, Version } from "../database/generated/client";
import { parseContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { runGates } from "../evaluation/run-gates";
import { failJob } from "../job/fail-job";
import { interruptIfAbandoned } from "../job/interrupt-job";
import { jobActor } from "../job/job-actor";
import { holdingLease, type Lease, takeLease } from "../job/lease";
import { watchJob } from "../job/watch-job";
import { readDefaultModel } from "../model/default-model";
import { resultWriter } from "./result-writer";
import { tryCases } from "./try-cases";

const recordedSchema = z.array(z.object({ caseId: z.string(), transcript: transcriptSchema }));

type Test = TestRun & { version: Version & { design: Design } };

/** Runs a stored test to its evaluation, unless another process has it. It never runs one twice. */
export async function runTest(jobId: string): Promise<void> {
  const { job, ...test } = await db().testRun.findUniqueOrThrow({
    where: { jobId },
    include: { job: { include: { actor: true } }, version: { include: { design: true } } },
  });
  // Once every case has had its turn, only the gates are left, and they cost little.
  if (!test.finishedAt) await interruptIfAbandoned(jobId);
  const lease = { id: jobId, leaseHolder: randomUUID() };
  if (!(await takeLease(lease))) return;

  const actor = await jobActor(job);
  try {
    await holdingLease(lease, async (signal) => {
      if (test.finishedAt || (await finish(actor, test, lease, signal))) {
        await conclude(actor, test, lease, signal);
      }
    });
  } catch (error) {
    await failJob(lease, error);
    throw error;
  } finally {
    await db().jobItem.updateMany({ where: { jobId }, data: { input: null } });
  }
}

/** False if it was stopped on the way, when its results can be read but count for nothing. */
async function finish(
  actor: Actor,
  { id, jobId, source, version, tokenCap, concurrency }: Test,
  lease: Lease,
  signal: AbortSignal,
): Promise<boolean> {
  const model = await readDefaultModel(db());
  const content = parseContent(version.content);
  const recorded = source === "recorded" ? await readRecorded(jobId) : null;
  const { keep, close } = resultWriter(id, lease);
  await tryCases({ actor, content, model, recorded, tokenCap, concurrency, signal, keep }).finally(
    close,
  );
  const { count } = await db().testRun.updateMany({
    where: { id, job: { ...lease, status: "running" } },
    data: { finishedAt: new Date(), ...(model && source === "model" && { model: model.label }) },
  });
  return count === 1;
}

async function readRecorded(jobId: string): Promise<Map<string, Transcript>> {
  const { input } = await db().jobItem.findFirstOrThrow({ where: { jobId } });
  const recorded = recordedSchema.parse(JSON.parse(input ?? "[]"));
  return new Map(recorded.map(({ caseId, transcript }) => [caseId, transcript]));
}

async function conclude(
  actor: Actor,
  { id, jobId, version }: Test,
  lease: Lease,
  signal: AbortSignal,
): Promise<void> {
  const watch = watchJob(lease, signal);
  const evaluation = await runGates(actor, version.design, version, watch);
  if (!evaluation.ok && watch.signal.aborted) return;
  await transaction(async (tx) => {
    if (!evaluation.ok) {
      const error = describeFailure(evaluation.error);
      return ok(await tx.job.update({ where: { id: jobId }, data: { status: "failed", error } }));
    }
    const outcome = JSON.stringify(outcomeOf(version.design.slug, evaluation.value));
    await tx.testRun.update({ where: { id }, data: { evaluationId: evaluation.value.id } });
    await tx.jobItem.updateMany({ where: { jobId }, data: { outcome } });
    return ok(await tx.job.update({ where: { id: jobId }, data: { status: "done" } }));
  });
}
