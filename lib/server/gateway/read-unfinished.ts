import type { TrackedDesign } from "@/lib/ship/drift";
import type { Target } from "@/lib/ship/target";
import { db } from "../database/client";
import { inBatches } from "../database/in-batches";
import { readClaims } from "./claims";

/** The designs whose first install has not finished: they may have agents, and have no installation. */
export async function readUnfinished(target: Target): Promise<Map<string, TrackedDesign>> {
  if (target.kind !== "gateway") return new Map();
  const { all } = await readClaims(target.id);
  const ids = new Set(
    [...all.values()].flatMap(({ isOurs, designId }) => (isOurs ? designId : [])),
  );
  const designs = await inBatches([...ids], (batch) =>
    db().design.findMany({
      where: {
        id: { in: batch },
        installations: { none: { targetId: target.id, isCurrent: true } },
      },
      select: {
        id: true,
        slug: true,
        kind: true,
        archivedAt: true,
        live: { select: { number: true } },
      },
    }),
  );
  return new Map(
    designs.map(({ id, slug, kind, archivedAt, live }) => [
      id,
      {
        slug,
        kind,
        version: null,
        live: live?.number ?? null,
        hasConflict: false,
        isArchived: archivedAt !== null,
      },
    ]),
  );
}
