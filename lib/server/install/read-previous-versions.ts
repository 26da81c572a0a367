import type { Db } from "../database/client";

/** By design, the id of the last version that a target had other than the one that it has now. */
export async function readPreviousVersions(
  db: Db,
  targetId: string,
  designId?: string,
): Promise<Map<string, string>> {
  const rows = await db.installation.findMany({
    where: { targetId, designId },
    select: { designId: true, versionId: true, isCurrent: true },
    orderBy: { id: "asc" },
  });
  const current = new Map(
    rows.filter(({ isCurrent }) => isCurrent).map((row) => [row.designId, row.versionId]),
  );
  const previous = new Map<string, string>();
  for (const { designId, versionId } of rows) {
    if (versionId !== null && versionId !== current.get(designId)) {
      previous.set(designId, versionId);
    }
  }
  return previous;
}
