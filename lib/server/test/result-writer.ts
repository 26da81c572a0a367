import { keepTranscript } from "@/lib/behaviour/results/keep-transcript";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import type { Prisma } from "../database/generated/client";
import type { Lease } from "../job/lease";
import type { Tried } from "./try-cases";

const WRITE_EVERY_MS = 200;

export interface ResultWriter {
  /** Throws if an earlier write has failed, so that no more is spent on what cannot be kept. */
  keep(tried: Tried): void;
  /** Writes what is left. */
  close(): Promise<void>;
}

/** Stores results with the job's progress. Each commit waits for the disk, so quick ones share one. */
export function resultWriter(runId: number, lease: Lease): ResultWriter {
  const waiting: Prisma.TestResultCreateManyInput[] = [];
  let writing = Promise.resolve();
  let failure: { error: unknown } | undefined;

  async function write(): Promise<void> {
    const data = waiting.splice(0);
    if (data.length === 0) return;
    await transaction(async (tx) => {
      await tx.testResult.createMany({ data });
      const done = { increment: data.length };
      return ok(await tx.job.updateMany({ where: lease, data: { done } }));
    });
  }

  const timer = setInterval(() => {
    writing = writing.then(write).catch((error) => {
      failure = { error };
    });
  }, WRITE_EVERY_MS);

  return {
    keep({ record, transcript }) {
      if (failure) throw failure.error;
      waiting.push({
        runId,
        caseId: record.caseId,
        record: JSON.stringify(record),
        transcript: transcript && JSON.stringify(keepTranscript(transcript)),
      });
    },
    async close() {
      clearInterval(timer);
      await writing;
      if (failure) throw failure.error;
      await write();
    },
  };
}
