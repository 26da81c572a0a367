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
): Promise<Result<void>> {
  const approved = await meetsPolicy(tx, design, version);
  if (!approved.ok) return approved;
  const free = await nameIsFree(tx, design, version.name);
  if (!free.ok) return free;
  await tx.release.create({
    data: { kind, actorId: actor.id, items: { create: { versionId: version.id } } },
    select: { id: true },
  });
  await tx.design.update({
    where: { id: design.id },
    data: { liveVersionId: version.id, liveName: version.name },
    select: { id: true },
  });
  await recordEvent(tx, actor, design.id, { action: ACTIONS[kind], version: version.number });
  if (kind === "publish") await endPublishedReview(tx, actor, version);
  return ok(undefined);
}
