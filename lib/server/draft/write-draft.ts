import type { Content } from "@/lib/formats/content";
import type { Db } from "../database/client";
import { storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { indexDraft, indexDraftLater } from "./index-draft";

/** An editor sends its base along. Any other save based on something older becomes a conflict. */
export const REVISIONS_KEPT = 200;
/** These are small, and an answer may be lost just before a long time offline. */
const RECEIPTS_KEPT = 20_000;

export async function writeDraft(
  tx: Db,
  design: Design,
  content: Content,
  revision: number,
  { isRushed = false } = {},
): Promise<void> {
  const designId = design.id;
  await tx.draftRevision.create({
    data: { designId, revision, content: storeContent(content).json },
    select: { revision: true },
  });
  if (revision > REVISIONS_KEPT) {
    const where = { designId, revision: { lte: revision - REVISIONS_KEPT } };
    await tx.draftRevision.deleteMany({ where });
  }
  if (revision % REVISIONS_KEPT === 0) {
    const where = { designId, revision: { lte: revision - RECEIPTS_KEPT } };
    await tx.saveReceipt.deleteMany({ where });
  }
  if (isRushed) await indexDraftLater(tx, design, { revision, content });
  else await indexDraft(tx, design, { revision, content }, new Date());
}
