import { DESIGN_KINDS } from "@/lib/design/design-kind";
import type { Content } from "@/lib/formats/content";
import { type Failure, fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { type DraftHead, readHeads } from "../database/read-heads";
import type { Design } from "../design/find-design";
import { readRequiredApprovals } from "../settings/read-policy";
import { type DraftToFreeze, insertFirstVersions } from "../version/insert-version";
import { recordReleases } from "./go-live";
import { nameTaken } from "./live-namesake";

/**
 * Makes imported designs live with no evaluation, as the baseline. It gives, by design id, why each
 * of the others cannot be.
 */
export async function adoptDesigns(
  tx: Db,
  actor: Actor,
  designs: readonly Design[],
  /** What was just imported, by design id. */
  imported?: ReadonlyMap<string, Content>,
): Promise<Map<string, Failure>> {
  const refusals = new Map<string, Failure>();
  if (designs.length === 0) return refusals;
  const heads = await readHeads(tx, designs);
  const versions = await tx.version.findMany({
    where: { designId: { in: [...heads.keys()] } },
    select: { id: true, designId: true, hash: true },
  });
  const needsApproval = (await readRequiredApprovals(tx)) > 0;
  const holders = await liveHolders(tx, [...heads.values()]);

  const adopted: DraftToFreeze[] = [];
  for (const design of new Map(designs.map((one) => [one.id, one])).values()) {
    const head = heads.get(design.id);
    const own = versions.filter(({ designId }) => designId === design.id);
    const live = own.find(({ id }) => id === design.liveVersionId);
    if (!head || live?.hash === head.hash) continue;
    const key = `${design.kind} ${head.name}`;
    const holder = holders.get(key);
    const may = mayAdopt(design, { hasVersion: own.length > 0, needsApproval });
    const allowed = may.ok && holder ? nameTaken(holder, head.name) : may;
    if (allowed.ok) {
      holders.set(key, design.slug);
      adopted.push({ design, head, atHand: imported?.get(design.id) });
    } else {
      refusals.set(design.id, allowed.error);
    }
  }
  const baselines = await insertFirstVersions(tx, actor, adopted, "Adopted at import");
  await recordReleases(
    tx,
    actor,
    "adopt",
    baselines.map((version) => [version]),
  );
  return refusals;
}

function mayAdopt(
  design: Design,
  { hasVersion, needsApproval }: { hasVersion: boolean; needsApproval: boolean },
): Result<void> {
  if (design.archivedAt) return fail("archived", "It is archived.", "Unarchive it first.");
  if (hasVersion) {
    return fail("not_passed", "It already has a version.", "Evaluate and publish it instead.");
  }
  if (!needsApproval) return ok(undefined);
  const message = "This studio requires approval before anything goes live.";
  return fail("not_approved", message, "Request a review of it instead.");
}

/** The slugs that are live under any of these names, by kind and name. */
async function liveHolders(tx: Db, heads: readonly DraftHead[]): Promise<Map<string, string>> {
  const live = await tx.design.findMany({
    // The index begins with the kind.
    where: { kind: { in: [...DESIGN_KINDS] }, liveName: { in: heads.map(({ name }) => name) } },
    select: { kind: true, liveName: true, slug: true },
  });
  return new Map(live.map(({ kind, liveName, slug }) => [`${kind} ${liveName}`, slug]));
}
