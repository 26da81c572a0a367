import { ok, type Result } from "@/lib/result";
import { recordEvents } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { pointAtVersions } from "../database/bulk-updates";
import type { Db } from "../database/client";
import type { ReleaseKind, Version } from "../database/generated/client";
import { insertRows } from "../database/insert-rows";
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
  await recordReleases(tx, actor, kind, [[version, ...companions]]);
  if (kind === "publish") await endPublishedReview(tx, actor, version);
  return ok(undefined);
}

/** Each list of versions is one release. The caller has checked the policy and their names. */
export async function recordReleases(
  tx: Db,
  actor: Actor,
  kind: ReleaseKind,
  releases: readonly (readonly Version[])[],
): Promise<void> {
  const rows = await tx.release.createManyAndReturn({
    data: releases.map(() => ({ kind, actorId: actor.id })),
    select: { id: true },
  });
  const items = rows.flatMap(({ id: releaseId }, index) =>
    (releases[index] ?? []).map(({ id: versionId }) => ({ releaseId, versionId })),
  );
  await insertRows(tx, "ReleaseItem", items);
  const versions = releases.flat();
  await pointAtVersions(
    tx,
    versions.map(({ id }) => id),
  );
  const action = ACTIONS[kind];
  await recordEvents(
    tx,
    actor,
    versions.map(({ designId, number }) => ({ designId, event: { action, version: number } })),
  );
}
