import { isBehind, type Placement } from "@/lib/ship/placement";
import type { Db } from "../database/client";

/** One for each design at each target that is in use. It reads no file's text. */
export async function readPlacements(db: Db, designId?: string): Promise<Placement[]> {
  const rows = await db.installation.findMany({
    where: { designId, isCurrent: true, target: { archivedAt: null } },
    orderBy: { id: "asc" },
    distinct: ["targetId", "designId"],
    select: {
      target: { select: { name: true } },
      design: {
        select: { slug: true, kind: true, archivedAt: true, live: { select: { number: true } } },
      },
      version: { select: { number: true, _count: { select: { releases: true } } } },
    },
  });
  return rows.map(({ target, design: { slug, kind, ...design }, version: installed }) => {
    const version = installed?.number ?? null;
    const live = design.archivedAt ? null : (design.live?.number ?? null);
    const isTesting = installed?._count.releases === 0;
    return {
      target: target.name,
      slug,
      kind,
      version,
      live,
      isBehind: isBehind(version, live, isTesting),
    };
  });
}
