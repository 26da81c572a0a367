import { describeFailure } from "@/lib/result";
import { db } from "../database/client";
import { storageFault } from "../database/storage-failure";
import type { Lease } from "./lease";

/**
 * Ends a job that threw, which would otherwise be taken up again, and fail again, each time its
 * lease ran out. If even this cannot be written, that is just what should happen.
 */
export async function failJob(lease: Lease, thrown: unknown): Promise<void> {
  const fault = storageFault(thrown) ?? {
    message: `Muster met an unexpected error (${String(thrown)}).`,
    remedy: "Try again, and report it as a bug if it recurs.",
  };
  const data = { status: "failed", error: describeFailure(fault) } as const;
  await db().job.updateMany({ where: { ...lease, status: "running" }, data });
}
