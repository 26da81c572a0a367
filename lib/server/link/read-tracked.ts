import type { TrackedDesign } from "@/lib/ship/drift";
import { isBehind } from "@/lib/ship/placement";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";
import { DESIGN_FIELDS, type Design } from "../design/find-design";
import type { StoredInstallation } from "../install/destination";
import { readInstallations } from "../install/read-installations";

/** An installation, with where its design now stands in the studio. */
export interface Tracked {
  installation: StoredInstallation;
  design: Design;
  shown: TrackedDesign;
  draft: { name: string; hash: string };
  /** In a linked folder the draft has changed since. Elsewhere, another version is live. */
  isBehind: boolean;
}

export async function readTracked(db: Db, target: Target): Promise<Tracked[]> {
  const installations = await readInstallations(db, { targetId: target.id });
  const here = { installations: { some: { targetId: target.id, isCurrent: true } } };
  const [designs, drafts, lives, tried, conflicts] = await Promise.all([
    db.design.findMany({ where: here, select: DESIGN_FIELDS }),
    db.draft.findMany({
      where: { design: here },
      select: { designId: true, hash: true, name: true },
    }),
    db.version.findMany({ where: { liveOf: here }, select: { designId: true, number: true } }),
    db.version.findMany({ where: { ...here, releases: { none: {} } }, select: { designId: true } }),
    db.conflict.findMany({ where: { resolvedAt: null }, select: { designId: true } }),
  ]);
  const designOf = new Map(designs.map((design) => [design.id, design]));
  const draftOf = new Map(drafts.map((draft) => [draft.designId, draft]));
  const liveOf = new Map(lives.map(({ designId, number }) => [designId, number]));
  const inTesting = new Set(tried.map(({ designId }) => designId));
  const conflicted = new Set(conflicts.map(({ designId }) => designId));

  return installations.flatMap((installation) => {
    const { designId: id, version, contentHash } = installation;
    const [design, draft, live = null] = [designOf.get(id), draftOf.get(id), liveOf.get(id)];
    if (!design || !draft) return [];
    const isArchived = design.archivedAt !== null;
    // Only a linked folder answers to the draft.
    const hasConflict = target.isLinked && !isArchived && conflicted.has(id);
    const hasMovedOn = target.isLinked
      ? draft.hash !== contentHash
      : isBehind(version, live, inTesting.has(id));
    const shown = { slug: design.slug, kind: design.kind, version, live, hasConflict, isArchived };
    return { installation, design, shown, draft, isBehind: hasMovedOn && !isArchived };
  });
}
