import { randomUUID } from "node:crypto";
import { summarise } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import { parseContent, storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { indexIfStale } from "../draft/index-stale-drafts";
import { freezeTemplates } from "../template/freeze-templates";

/** Freezes the draft, with the prompt templates in effect if it uses them. */
export async function insertVersion(
  tx: Db,
  actor: Actor,
  design: Design,
  note: string,
): Promise<Version> {
  const designId = design.id;
  const templated = await freezeTemplates(tx, actor, design);
  await indexIfStale(tx, design);
  const { revision, hash, name, description } = await tx.draft.findUniqueOrThrow({
    where: { designId },
  });
  const { content } = await tx.draftRevision.findUniqueOrThrow({
    where: { designId_revision: { designId, revision } },
  });
  const texts = templated
    ? { content: storeContent(templated).json, source: content }
    : { content, source: null };
  return append(tx, actor, { designId, hash, name, description, note, ...texts, basedOnId: null });
}

/** Freezes a change to another version, whose evidence it inherits. The draft has no part in it. */
export function insertDerivedVersion(
  tx: Db,
  actor: Actor,
  base: Version,
  change: (content: Content) => Content,
  note: string,
): Promise<Version> {
  const { id: basedOnId, designId } = base;
  const changed = change(parseContent(base.content));
  const stored = storeContent(changed);
  const source = base.source === null ? null : storeContent(change(parseContent(base.source)));
  const texts = {
    content: stored.json,
    source: source?.json ?? null,
    hash: (source ?? stored).hash,
  };
  const { name, description } = summarise(changed);
  return append(tx, actor, { designId, name, description, note, ...texts, basedOnId });
}

/** Under the next number. The transaction's write lock keeps numbers apart. */
async function append(
  tx: Db,
  actor: Actor,
  frozen: Omit<Version, "id" | "number" | "authorId" | "createdAt">,
): Promise<Version> {
  const { designId } = frozen;
  const { _max } = await tx.version.aggregate({ where: { designId }, _max: { number: true } });
  const number = (_max.number ?? 0) + 1;
  const version = await tx.version.create({
    data: { ...frozen, id: randomUUID(), number, authorId: actor.id },
  });
  await recordEvent(tx, actor, designId, { action: "version.built", version: number });
  return version;
}
