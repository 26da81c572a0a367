import type { DesignSummary } from "@/lib/design/kinds";
import type { Db } from "./client";
import { Prisma } from "./generated/client";
import { searchable } from "./search-text";

const { sql, join } = Prisma;

export async function indexForSearch(
  db: Db,
  entries: readonly { design: { id: string; slug: string }; summary: DesignSummary }[],
): Promise<void> {
  const rows = entries.map(({ design: { id, slug }, summary }) => {
    const { name, description, tags, division, body } = summary;
    const columns = [`${name} ${slug}`, description, [...tags, division].join(" "), body];
    return sql`((SELECT id FROM Draft WHERE designId = ${id}), ${join(columns.map(searchable))})`;
  });
  await db.$executeRaw`
    INSERT OR REPLACE INTO search (rowid, name, description, tags, body) VALUES ${join(rows)}`;
}
