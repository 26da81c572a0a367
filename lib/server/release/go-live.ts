import { ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { ReleaseKind, Version } from "../database/generated/client";
import type { Design } from "../design/find-design";
import { endPublishedReview } from "../review/end-published-review";
import { meetsPolicy } from "../review/meets-policy";
import { nameIsFree } from "./live-namesake";

const ACTIONS = {
  publish: "version.published",
  rollback: "version.rolled-back",
  adopt: "version.adopted",
} as const;

/**
 * Records a release and moves the live pointer. The caller has checked the evaluation. The policy
 * is checked here, where every door has to pass.
 */
export async function goLive(
  tx: Db,
  actor: Actor,
  kind: ReleaseKind,
  design: Design,
  version: Version,
  /** Other designs' versions that go live with it, under its approval. */
  companions: readonly Version[] = [],
): Promise<Result<void>> {
  const approved = await meetsPolicy(tx, design, version);
  if (!approved.ok) return approved;
  const free = await nameIsFree(tx, design, version.name);
  if (!free.ok) return free;
  const versions = [version, ...companions];
  const items = { create: versions.map(({ id }) => ({ versionId: id })) };
  await tx.release.create({ data: { kind, actorId: actor.id, items }, select: { id: true } });
  for (const { id, designId, name, number } of versions) {
    await tx.design.update({
      where: { id: designId },
      data: { liveVersionId: id, liveName: name },
      select: { id: true },
    });
    await recordEvent(tx, actor, designId, { action: ACTIONS[kind], version: number });
  }
  if (kind === "publish") await endPublishedReview(tx, actor, version);
  return ok(undefined);
}
