import { db } from "../database/client";

export const LEASE_MS = 30_000;
const RENEW_EVERY_MS = 5_000;
const WATCH_EVERY_MS = 200;

export interface Lease {
  id: string;
  leaseHolder: string;
}

/** Takes or renews the lease. False once the job is cancelled, over, or someone else's. */
export async function takeLease({ id, leaseHolder }: Lease): Promise<boolean> {
  const now = new Date();
  const { count } = await db().job.updateMany({
    where: {
      id,
      status: "running",
      OR: [{ leaseHolder: null }, { leaseHolder }, { leaseUntil: { lt: now } }],
    },
    data: { leaseHolder, leaseUntil: new Date(now.getTime() + LEASE_MS) },
  });
  return count === 1;
}

/** Keeps the lease for as long as `work` takes, and aborts its signal if the job is stopped. */
export async function holdingLease<T>(
  lease: Lease,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const stopped = new AbortController();
  const isHeld = async () => (await db().job.count({ where: { ...lease, status: "running" } })) > 0;
  const every = (ms: number, check: () => Promise<boolean>) =>
    setInterval(async () => {
      // A database that is busy now is asked again at the next beat.
      if (!(await check().catch(() => true))) stopped.abort();
    }, ms);
  // Another process may do the cancelling, so the row is watched.
  const timers = [every(WATCH_EVERY_MS, isHeld), every(RENEW_EVERY_MS, () => takeLease(lease))];
  try {
    return await work(stopped.signal);
  } finally {
    timers.forEach(clearInterval);
  }
}
