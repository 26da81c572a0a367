import type { Content } from "@/lib/formats/content";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Design } from "../design/find-design";
import { insertVersion } from "../version/insert-version";
import { writeDraft } from "./write-draft";

/** Overwrites a draft whole. Text that no version holds is first kept as one, with this note. */
export async function replaceDraft(
  tx: Db,
  actor: Actor,
  design: Design,
  content: Content,
  note: string,
): Promise<{ keptAs: number | null }> {
  const designId = design.id;
  const { hash, revision } = await tx.draft.findUniqueOrThrow({ where: { designId } });
  const held = await tx.version.count({ where: { designId, hash } });
  const kept = held ? null : await insertVersion(tx, actor, design, note);
  await writeDraft(tx, design, content, revision + 1);
  return { keptAs: kept?.number ?? null };
}
