import type { DesignKind } from "@/lib/design/design-kind";
import { noStages, type Stage } from "@/lib/release/stage";
import { db } from "../database/client";
import { selectStages } from "../database/design-queries";
import { untilMoreThanSaves } from "../database/while-unchanged";

interface Known {
  /** By the draft's id. */
  stages: Map<number, Stage>;
  /** The latest edit that they take into account. */
  editedAt?: Date;
}

const knownOf = untilMoreThanSaves(
  async (_kind: DesignKind): Promise<Known> => ({ stages: new Map() }),
);

/** A save moves only its own design's stage, so the others are not worked out again. */
export async function countLibraryStages(kind: DesignKind): Promise<Record<Stage, number>> {
  const known = await knownOf(kind);
  const isClockSetBack = known.editedAt !== undefined && known.editedAt > new Date();
  const editedSince = isClockSetBack ? undefined : known.editedAt;
  // Read first, so that a save between the two reads is met again.
  const latest = await db().draft.findFirst({
    select: { updatedAt: true },
    orderBy: { updatedAt: "desc" },
  });
  const read = await selectStages(db(), { kind, editedSince });
  for (const [id, stage] of read) known.stages.set(id, stage);
  known.editedAt = latest?.updatedAt;

  const counts = noStages();
  for (const stage of known.stages.values()) counts[stage]++;
  return counts;
}
