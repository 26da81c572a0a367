import { z } from "zod";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { installedFileSchema } from "@/lib/ship/installation";
import type { Db } from "../database/client";
import type { StoredInstallation } from "./destination";

const filesSchema = z.array(installedFileSchema);
const formatSchema = z.enum(ANY_FORMAT_IDS);

export type CurrentInstallation = StoredInstallation & { designId: string };

/** What stands at the targets now, oldest first. A removed target's are left out. */
export async function readInstallations(
  db: Db,
  { targetId, designId }: { targetId?: string | undefined; designId?: string | undefined },
): Promise<CurrentInstallation[]> {
  const rows = await db.installation.findMany({
    where: { targetId, designId, isCurrent: true, target: { archivedAt: null } },
    include: {
      target: { select: { name: true } },
      design: { select: { slug: true } },
      version: { select: { number: true } },
    },
    orderBy: { id: "asc" },
  });
  return rows.map((row) => ({
    id: row.id,
    target: row.target.name,
    designId: row.designId,
    slug: row.design.slug,
    format: formatSchema.parse(row.format),
    version: row.version?.number ?? null,
    contentHash: row.contentHash,
    files: filesSchema.parse(JSON.parse(row.files)),
    createdAt: row.createdAt,
    detail: JSON.parse(row.detail),
  }));
}
