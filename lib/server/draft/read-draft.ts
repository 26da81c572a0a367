import type { Content } from "@/lib/formats/content";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";

export interface Draft {
  revision: number;
  content: Content;
}

export async function readDraft(db: Db, design: { id: string }): Promise<Draft> {
  const { revision, content } = await db.draftRevision.findFirstOrThrow({
    where: { designId: design.id },
    orderBy: { revision: "desc" },
  });
  return { revision, content: parseContent(content) };
}
