import type { Stage } from "@/lib/release/stage";
import { db } from "../database/client";
import { type DesignQuery, selectDraftIds, selectStages } from "../database/design-queries";
import { untilMoreThanSaves } from "../database/while-unchanged";

type Library = Pick<DesignQuery, "kind" | "archived">;

interface Known {
  /** By the draft's id. */
  stages: Map<number, Stage>;
  /** The latest edit that they take into account. */
  editedAt?: Date;
}

const knownOf = untilMoreThanSaves(
  async (_library: Library): Promise<Known> => ({ stages: new Map() }),
);

export async function countStages(query: Omit<DesignQuery, "id">): Promise<Record<Stage, number>> {
  const { kind, archived, ...filter } = query;
  const ids = Object.values(filter).some(Boolean) ? await selectDraftIds(db(), query) : null;
  const stages = await stagesIn({ kind, archived });
  const counts = { draft: 0, testing: 0, "needs-work": 0, ready: 0, published: 0 };
  for (const id of ids ?? stages.keys()) {
    const stage = stages.get(id);
    if (stage) counts[stage]++;
  }
  return counts;
}

/** A save moves only its own design's stage, so the others are not worked out again. */
async function stagesIn(library: Library): Promise<ReadonlyMap<number, Stage>> {
  const known = await knownOf(library);
  const isClockSetBack = known.editedAt !== undefined && known.editedAt > new Date();
  const editedSince = isClockSetBack ? undefined : known.editedAt;
  // Read first, so that a save between the two reads is met again.
  const latest = await db().draft.findFirst({
    select: { updatedAt: true },
    orderBy: { updatedAt: "desc" },
  });
  const read = await selectStages(db(), { ...library, editedSince });
  for (const [id, stage] of read) known.stages.set(id, stage);
  known.editedAt = latest?.updatedAt;
  return known.stages;
}
