import type { Target } from "@/lib/ship/target";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { inBatches } from "../database/in-batches";
import { insertRows } from "../database/insert-rows";
import type { Delivery } from "./destination";

export interface InstallationRecord {
  design: { id: string };
  /** Null when the design has left the target. A draft has no `versionId`. */
  edition: { versionId: string | null; contentHash: string } | null;
  deliveries: (Pick<Delivery, "format" | "files"> & { detail?: unknown })[];
  /** Replaces only the formats that are delivered, rather than all that the design has there. */
  keepsOthers?: boolean;
}

/** Earlier rows stay, to roll back to. The caller records the audit events. */
export async function recordInstallations(
  tx: Db,
  actor: Actor,
  { id: targetId }: Pick<Target, "id">,
  records: readonly InstallationRecord[],
): Promise<void> {
  const byDesign = new Map(records.map((record) => [record.design.id, record]));
  const current = await tx.installation.findMany({
    where: { targetId, isCurrent: true },
    select: { id: true, designId: true, format: true },
  });
  const replaced = current.filter(({ designId, format }) => {
    const record = byDesign.get(designId);
    return record?.keepsOthers ? record.deliveries.some((one) => one.format === format) : record;
  });
  await inBatches(replaced, async (batch) => {
    const where = { id: { in: batch.map(({ id }) => id) } };
    return [await tx.installation.updateMany({ where, data: { isCurrent: null } })];
  });

  const createdAt = new Date();
  const rows = records.flatMap(({ design, edition, deliveries }) => {
    if (!edition) return [];
    return deliveries.map(({ format, files, detail }) => ({
      targetId,
      designId: design.id,
      format,
      versionId: edition.versionId,
      contentHash: edition.contentHash,
      isCurrent: true,
      actorId: actor.id,
      createdAt,
      detail: JSON.stringify(detail ?? null),
      files: JSON.stringify(files),
    }));
  });
  await insertRows(tx, "Installation", rows);
}
