import { randomUUID } from "node:crypto";
import { setImmediate as yieldToRequests } from "node:timers/promises";
import { z } from "zod";
import { JOB_KINDS, type Outcome } from "@/lib/design/job";
import { describeFailure, ok } from "@/lib/result";
import { settleJobItems } from "../database/bulk-updates";
import { db, transaction } from "../database/client";
import { runAnalysis } from "../history/run-analysis";
import { readDefaultModel } from "../model/default-model";
import { runTest } from "../test/run-test";
import { failJob } from "./fail-job";
import { interruptIfAbandoned } from "./interrupt-job";
import { jobActor } from "./job-actor";
import { JOB_STEPS } from "./job-steps";
import { holdingLease, type Lease, takeLease } from "./lease";

const BATCH_SIZE = 25;
/** A large import's time goes on its commits. Each batch still holds the database only briefly. */
const LARGE_IMPORT = { from: 1_000, batchSize: 100 };

/** Runs a job to its end as the actor who started it, unless another process holds its lease. */
export async function runJob(
  id: string,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const stored = await db().job.findUniqueOrThrow({ where: { id }, select: { kind: true } });
  if (stored.kind === "test") return runTest(id);
  if (stored.kind === "analyse") return runAnalysis(id);
  // With a model, each design may take a test: minutes long, and paid for.
  const isCostly = stored.kind === "evaluate" && (await readDefaultModel(db())) !== null;
  if (isCostly) await interruptIfAbandoned(id);

  const held = { id, leaseHolder: randomUUID() };
  try {
    while (await takeLease(held)) {
      const job = await db().job.findUniqueOrThrow({ where: { id }, include: { actor: true } });
      onProgress?.(job.done, job.total);
      const items = await db().jobItem.findMany({
        where: { jobId: id, position: { gte: job.done } },
        orderBy: { position: "asc" },
        take: isCostly ? 1 : batchSizeOf(job),
      });
      if (items.length === 0) {
        await db().job.updateMany({ where: held, data: { status: "done" } });
        return;
      }
      const step = JOB_STEPS[z.enum(JOB_KINDS).exclude(["test", "analyse"]).parse(job.kind)];
      const inputs = items.flatMap(({ input }) => input ?? []);
      const actor = await jobActor(job);
      const outcomes = await holdingLease(held, () => step(actor, inputs));
      if (!outcomes.ok) {
        const error = describeFailure(outcomes.error);
        await db().job.updateMany({ where: held, data: { status: "failed", error } });
        return;
      }
      await recordOutcomes(held, job.done, outcomes.value);
      await yieldToRequests();
    }
  } catch (error) {
    await failJob(held, error);
    throw error;
  }
}

function batchSizeOf({ kind, total }: { kind: string; total: number }): number {
  return kind === "import" && total >= LARGE_IMPORT.from ? LARGE_IMPORT.batchSize : BATCH_SIZE;
}

async function recordOutcomes(held: Lease, first: number, outcomes: Outcome[]): Promise<void> {
  await transaction(async (tx) => {
    const { count } = await tx.job.updateMany({
      where: held,
      data: { done: first + outcomes.length },
    });
    if (count === 0) return ok(undefined);
    const stored = outcomes.map((outcome) => JSON.stringify(outcome));
    await settleJobItems(tx, held.id, first, stored);
    return ok(undefined);
  });
}
