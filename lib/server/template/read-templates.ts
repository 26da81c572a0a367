import { type StoredTemplate, templateSchema } from "@/lib/catalog/template/template";
import type { Db } from "../database/client";
import type { PromptTemplate } from "../database/generated/client";

export function parseTemplate({
  id,
  revision,
  updatedAt,
  definition,
}: PromptTemplate): StoredTemplate {
  return { ...templateSchema.parse(JSON.parse(definition)), id, revision, updatedAt };
}

/** The latest first, and none that is archived. */
export async function readTemplates(db: Db): Promise<StoredTemplate[]> {
  const rows = await db.promptTemplate.findMany({
    where: { archivedAt: null },
    orderBy: { updatedAt: "desc" },
  });
  return rows.map(parseTemplate);
}
