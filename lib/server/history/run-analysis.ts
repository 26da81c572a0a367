import { randomUUID } from "node:crypto";
import { type Findings, findClusters } from "@/lib/history/find-clusters";
import { ok } from "@/lib/result";
import type { Router } from "@/lib/routing/router";
import { db, transaction } from "../database/client";
import { failJob } from "../job/fail-job";
import { holdingLease, takeLease } from "../job/lease";
import { type JobWatch, watchJob } from "../job/watch-job";
import { type Grounds, readEntries, readGrounds } from "./analyse-history";
import { takeTurns } from "./take-turns";

/** Each count is a write, which waits for the disk. */
const COUNTS = 50;

/** Analyses the history and stores what it finds, unless another process has the job. */
export async function runAnalysis(jobId: string): Promise<void> {
  const lease = { id: jobId, leaseHolder: randomUUID() };
  if (!(await takeLease(lease))) return;
  await holdingLease(lease, async (signal) => {
    const watch = watchJob(lease, signal);
    try {
      // One that is taken up again starts from the beginning.
      await db().job.updateMany({ where: lease, data: { done: 0, total: 0 } });
      const grounds = await readGrounds(db());
      const findings = JSON.stringify(await analyse(grounds, watch));
      await transaction(async (tx) => {
        await tx.historyAnalysis.deleteMany();
        await tx.historyAnalysis.create({ data: { key: grounds.key, findings } });
        return ok(await tx.job.updateMany({ where: lease, data: { status: "done" } }));
      });
    } catch (error) {
      if (watch.signal.aborted) return;
      await failJob(lease, error);
      throw error;
    }
  });
}

async function analyse({ roster, router }: Grounds, watch: JobWatch): Promise<Findings> {
  const turn = takeTurns();
  const pause = async (): Promise<void> => {
    await turn();
    watch.signal.throwIfAborted();
  };
  const entries = await readEntries(db(), pause);
  const prompts = new Set(entries.map(({ prompt }) => prompt).filter(Boolean)).size;
  await watch.count("total", prompts);
  return findClusters(entries, roster, counting(router, prompts, watch), pause);
}

function counting(router: Router, total: number, watch: JobWatch): Router {
  let [routed, counted] = [0, 0];
  return {
    ...router,
    async route(roster, prompts, options) {
      const routings = await router.route(roster, prompts, options);
      routed += prompts.length;
      if (routed === total || routed - counted >= total / COUNTS) {
        await watch.count("done", routed - counted);
        counted = routed;
      }
      return routings;
    },
  };
}
