import { randomUUID } from "node:crypto";
import { setImmediate as yieldToRequests } from "node:timers/promises";
import { z } from "zod";
import { JOB_KINDS, type Outcome } from "@/lib/design/job";
import { describeFailure, ok } from "@/lib/result";
import { db, transaction } from "../database/client";
import { JOB_STEPS } from "./job-steps";

const LEASE_MS = 30_000;
const BATCH_SIZE = 25;

/** Runs a job to its end as the actor who started it, unless another process holds its lease. */
export async function runJob(
  id: string,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const holder = randomUUID();
  const held = { id, leaseHolder: holder };
  try {
    while (await takeLease(id, holder)) {
      const job = await db().job.findUniqueOrThrow({ where: { id }, include: { actor: true } });
      onProgress?.(job.done, job.total);
      const items = await db().jobItem.findMany({
        where: { jobId: id, position: { gte: job.done } },
        orderBy: { position: "asc" },
        take: BATCH_SIZE,
      });
      if (items.length === 0) {
        await db().job.updateMany({ where: held, data: { status: "done" } });
        return;
      }
      const step = JOB_STEPS[z.enum(JOB_KINDS).parse(job.kind)];
      const outcomes = await step(
        { ...job.actor, jobId: id },
        items.flatMap(({ input }) => input ?? []),
      );
      if (!outcomes.ok) {
        const error = describeFailure(outcomes.error);
        await db().job.updateMany({ where: held, data: { status: "failed", error } });
        return;
      }
      await recordOutcomes(held, job.done, outcomes.value);
      await yieldToRequests();
    }
  } catch (error) {
    // Otherwise the job would be taken up again, and fail again, each time its lease ran out.
    await db().job.updateMany({ where: held, data: { status: "failed", error: String(error) } });
    throw error;
  }
}

/** Takes or renews the lease. False once the job is cancelled, over, or someone else's. */
async function takeLease(id: string, holder: string): Promise<boolean> {
  const now = new Date();
  const { count } = await db().job.updateMany({
    where: {
      id,
      status: "running",
      OR: [{ leaseHolder: null }, { leaseHolder: holder }, { leaseUntil: { lt: now } }],
    },
    data: { leaseHolder: holder, leaseUntil: new Date(now.getTime() + LEASE_MS) },
  });
  return count === 1;
}

async function recordOutcomes(
  held: { id: string; leaseHolder: string },
  first: number,
  outcomes: Outcome[],
): Promise<void> {
  await transaction(async (tx) => {
    const { count } = await tx.job.updateMany({
      where: held,
      data: { done: first + outcomes.length },
    });
    if (count === 0) return ok(undefined);
    for (const [index, outcome] of outcomes.entries()) {
      await tx.jobItem.updateMany({
        where: { jobId: held.id, position: first + index },
        data: { outcome: JSON.stringify(outcome), input: null },
      });
    }
    return ok(undefined);
  });
}
