import type { Content } from "@/lib/formats/content";
import type { Db } from "../database/client";
import { storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { indexDraft } from "./index-draft";

/** A save based on anything older is still kept, as a conflict over the whole text. */
export const REVISIONS_KEPT = 200;

export async function writeDraft(
  tx: Db,
  design: Design,
  content: Content,
  revision: number,
): Promise<void> {
  const designId = design.id;
  await tx.draftRevision.create({
    data: { designId, revision, content: storeContent(content).json },
    select: { revision: true },
  });
  if (revision > REVISIONS_KEPT) {
    const where = { designId, revision: { lte: revision - REVISIONS_KEPT } };
    await tx.draftRevision.deleteMany({ where });
    await tx.saveReceipt.deleteMany({ where });
  }
  await indexDraft(tx, design, { revision, content }, new Date());
}
