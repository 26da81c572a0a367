import { INTERRUPTED } from "@/lib/behaviour/results/test-faults";
import { describeFailure } from "@/lib/result";
import { db } from "../database/client";
import { LEASE_MS } from "./lease";

/** Ends a job that its process has left, where to take it up again would cost tokens. */
export async function interruptIfAbandoned(id: string): Promise<void> {
  const now = Date.now();
  await db().job.updateMany({
    where: {
      id,
      status: "running",
      OR: [
        { leaseUntil: { lt: new Date(now) } },
        { leaseUntil: null, createdAt: { lt: new Date(now - LEASE_MS) } },
      ],
    },
    data: { status: "interrupted", error: describeFailure(INTERRUPTED) },
  });
}
