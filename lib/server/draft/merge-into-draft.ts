import { randomUUID } from "node:crypto";
import { dequal } from "dequal";
import type { Draft } from "@/lib/design/draft";
import type { Content } from "@/lib/formats/content";
import { mergeContent } from "@/lib/release/merge-content";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { readDraft } from "./read-draft";
import { writeDraft } from "./write-draft";

interface Edit {
  base: Content | null;
  incoming: Content;
  /** Checking and indexing may wait. */
  isRushed?: boolean;
}

/** Merges an edit three-way. Where it clashes the draft's lines stay, and a conflict keeps the edit. */
export async function mergeIntoDraft(
  tx: Db,
  actor: Actor,
  design: Design,
  { base, incoming, isRushed }: Edit,
): Promise<{ draft: Draft; changed: boolean; conflicted: boolean }> {
  const before = await readDraft(tx, design);
  const { ours: content, theirs, clean } = mergeContent(base, before.content, incoming);
  if (!clean) await recordConflict(tx, actor, design, content, theirs);
  if (dequal(content, before.content)) return { draft: before, changed: false, conflicted: !clean };

  const revision = before.revision + 1;
  await writeDraft(tx, design, content, revision, { isRushed });
  return { draft: { revision, content }, changed: true, conflicted: !clean };
}

async function recordConflict(
  tx: Db,
  actor: Actor,
  design: Design,
  kept: Content,
  incoming: Content,
): Promise<void> {
  const sides = { kept: storeContent(kept).json, incoming: storeContent(incoming).json };
  await tx.conflict.create({
    data: { id: randomUUID(), designId: design.id, ...sides },
    select: { id: true },
  });
  await recordEvent(tx, actor, design.id, { action: "conflict.recorded" });
}
