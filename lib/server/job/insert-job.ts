import { randomUUID } from "node:crypto";
import type { JobKind } from "@/lib/design/job";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { insertRows } from "../database/insert-rows";

/** An input may be a whole file, so they are not all turned into JSON at once. */
const STORED_AT_ONCE = 50;

/** Stores work for `runJob`, one item a design. */
export async function insertJob(
  tx: Db,
  actor: Actor,
  kind: JobKind,
  inputs: readonly object[],
): Promise<string> {
  const jobId = randomUUID();
  await tx.job.create({
    data: { id: jobId, kind, status: "running", total: inputs.length, actorId: actor.id },
  });
  for (let first = 0; first < inputs.length; first += STORED_AT_ONCE) {
    const items = inputs.slice(first, first + STORED_AT_ONCE).map((input, index) => ({
      jobId,
      position: first + index,
      outcome: null,
      input: JSON.stringify(input),
    }));
    await insertRows(tx, "JobItem", items);
  }
  await recordEvent(tx, actor, null, { action: "job.started", job: jobId });
  return jobId;
}
