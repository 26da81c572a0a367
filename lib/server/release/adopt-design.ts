import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Design } from "../design/find-design";
import { readRequiredApprovals } from "../settings/read-policy";
import { insertVersion } from "../version/insert-version";
import { goLive } from "./go-live";
import { nameIsFree } from "./live-namesake";

/** Makes an imported design live with no evaluation, as the baseline. A failure writes nothing. */
export async function adoptDesign(tx: Db, actor: Actor, design: Design): Promise<Result<void>> {
  const designId = design.id;
  const { name, hash } = await tx.draft.findUniqueOrThrow({ where: { designId } });
  if (await tx.version.count({ where: { id: design.liveVersionId ?? "", hash } })) {
    return ok(undefined);
  }
  if (design.archivedAt) return fail("archived", "It is archived.", "Unarchive it first.");
  if (await tx.version.count({ where: { designId } })) {
    return fail("not_passed", "It already has a version.", "Evaluate and publish it instead.");
  }
  if ((await readRequiredApprovals(tx)) > 0) {
    const message = "This studio requires approval before anything goes live.";
    return fail("not_approved", message, "Request a review of it instead.");
  }
  const free = await nameIsFree(tx, design, name);
  if (!free.ok) return free;
  const version = await insertVersion(tx, actor, design, "Adopted at import");
  return goLive(tx, actor, "adopt", design, version);
}
