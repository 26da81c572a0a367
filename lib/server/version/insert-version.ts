import { randomUUID } from "node:crypto";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import type { Design } from "../design/find-design";
import { indexIfStale } from "../draft/index-stale-drafts";

/** Freezes the draft under the next number. The transaction's write lock keeps numbers apart. */
export async function insertVersion(
  tx: Db,
  actor: Actor,
  design: Design,
  note: string,
): Promise<Version> {
  const designId = design.id;
  await indexIfStale(tx, design);
  const { revision, hash, name, description } = await tx.draft.findUniqueOrThrow({
    where: { designId },
  });
  const { content } = await tx.draftRevision.findUniqueOrThrow({
    where: { designId_revision: { designId, revision } },
  });
  const { _max } = await tx.version.aggregate({ where: { designId }, _max: { number: true } });
  const number = (_max.number ?? 0) + 1;
  const version = await tx.version.create({
    data: {
      id: randomUUID(),
      designId,
      number,
      hash,
      name,
      description,
      note,
      content,
      authorId: actor.id,
    },
  });
  await recordEvent(tx, actor, designId, { action: "version.built", version: number });
  return version;
}
