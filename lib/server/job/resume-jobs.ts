import { db } from "../database/client";
import { runJob } from "./run-job";

/** Takes up the jobs whose process stopped before they were over. */
export async function resumeJobs(): Promise<void> {
  const now = Date.now();
  const abandoned = await db().job.findMany({
    where: {
      status: "running",
      OR: [
        { leaseUntil: { lt: new Date(now) } },
        // Whoever has just stored a job is about to run it.
        { leaseUntil: null, createdAt: { lt: new Date(now - 5_000) } },
      ],
    },
    select: { id: true },
    orderBy: { createdAt: "asc" },
  });
  for (const { id } of abandoned) await runJob(id);
}
