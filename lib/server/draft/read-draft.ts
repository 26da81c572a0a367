import type { Draft } from "@/lib/design/draft";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";

export async function readDraft(db: Db, design: { id: string }): Promise<Draft> {
  const { revision, content } = await db.draftRevision.findFirstOrThrow({
    where: { designId: design.id },
    orderBy: { revision: "desc" },
  });
  return { revision, content: parseContent(content) };
}

/** The draft as it once was, or null when that revision is no longer kept. */
export async function readRevision(
  db: Db,
  design: { id: string },
  revision: number,
): Promise<Draft | null> {
  const row = await db.draftRevision.findFirst({ where: { designId: design.id, revision } });
  return row && { revision, content: parseContent(row.content) };
}
