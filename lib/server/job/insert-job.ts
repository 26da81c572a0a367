import { randomUUID } from "node:crypto";
import type { JobKind } from "@/lib/design/job";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";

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
  await tx.jobItem.createMany({
    data: inputs.map((input, position) => ({ jobId, position, input: JSON.stringify(input) })),
  });
  await recordEvent(tx, actor, null, { action: "job.started", job: jobId });
  return jobId;
}
