import { db } from "../database/client";
import type { Lease } from "./lease";

/** A job's hold on work whose steps are not known when it is stored. */
export interface JobWatch {
  signal: AbortSignal;
  /** Counts more steps to take, or more that have been taken. */
  count(what: "total" | "done", more: number): Promise<void>;
}

export function watchJob(lease: Lease, stopped: AbortSignal): JobWatch {
  const lost = new AbortController();
  return {
    signal: AbortSignal.any([stopped, lost.signal]),
    async count(what, increment) {
      const where = { ...lease, status: "running" } as const;
      const { count } = await db().job.updateMany({ where, data: { [what]: { increment } } });
      if (count === 0) lost.abort();
    },
  };
}
