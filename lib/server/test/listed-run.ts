import type { Evidence, JobStatus, Prisma } from "../database/generated/client";

export const LISTED_RUN = {
  job: { include: { actor: { select: { name: true } } } },
  version: { select: { number: true } },
} as const;

export interface ListedRun {
  id: number;
  /** For `cancelJob`. */
  jobId: string;
  version: number;
  source: Evidence;
  model: string | null;
  status: JobStatus;
  done: number;
  total: number;
  /** Why it was interrupted or failed. */
  error: string | null;
  startedBy: string;
  createdAt: Date;
}

export function listedRun(
  run: Prisma.TestRunGetPayload<{ include: typeof LISTED_RUN }>,
): ListedRun {
  const { id, jobId, source, model, version, job } = run;
  const { status, done, total, error, createdAt, actor } = job;
  const progress = { status, done, total, error, startedBy: actor.name, createdAt };
  return { id, jobId, version: version.number, source, model, ...progress };
}
