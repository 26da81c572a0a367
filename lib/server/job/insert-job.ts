import { randomUUID } from "node:crypto";
import { batchesOf } from "@/lib/batches";
import type { JobKind } from "@/lib/design/job";
import type { LazyList } from "@/lib/lazy-list";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { insertRows } from "../database/insert-rows";

/** An input may be a whole file, and Prisma keeps the values of its last hundred statements. */
const STORED_AT_ONCE = 10;

/** Stores work for `runJob`, one item a design. */
export async function insertJob(
  tx: Db,
  actor: Actor,
  kind: JobKind,
  inputs: LazyList<object>,
): Promise<string> {
  const jobId = randomUUID();
  await tx.job.create({
    data: { id: jobId, kind, status: "running", total: inputs.length, actorId: actor.id },
  });
  let position = 0;
  for (const batch of batchesOf(inputs, STORED_AT_ONCE)) {
    const items = batch.map((input) => ({
      jobId,
      position: position++,
      outcome: null,
      input: JSON.stringify(input),
    }));
    await insertRows(tx, "JobItem", items);
  }
  await recordEvent(tx, actor, null, { action: "job.started", job: jobId });
  return jobId;
}
