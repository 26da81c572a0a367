import { summarise } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
import { recordEvents } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import { insertRows } from "../database/insert-rows";
import { orderedId } from "../database/ordered-id";
import { type DraftHead, readHead } from "../database/read-heads";
import { parseContent, storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { indexIfStale } from "../draft/index-stale-drafts";
import { freezeTemplates } from "../template/freeze-templates";

type Frozen = Omit<Version, "id" | "number" | "authorId" | "createdAt">;

export interface DraftToFreeze {
  design: Design;
  head: DraftHead;
  /** A content that has been read already. If it is the draft's, that is not parsed again. */
  atHand?: Content | undefined;
}

/** Freezes the draft, with the prompt templates in effect if it uses them. */
export async function insertVersion(
  tx: Db,
  actor: Actor,
  design: Design,
  note: string,
): Promise<Version> {
  const head = await readHead(tx, design);
  return append(tx, actor, await freeze(tx, actor, { design, head }, note));
}

/** The same for designs that have never had a version, in a few statements. */
export async function insertFirstVersions(
  tx: Db,
  actor: Actor,
  drafts: readonly DraftToFreeze[],
  note: string,
): Promise<Version[]> {
  const versions: Version[] = [];
  for (const draft of drafts) {
    versions.push(numbered(actor, await freeze(tx, actor, draft, note), 1));
  }
  await store(tx, actor, versions);
  return versions;
}

async function freeze(
  tx: Db,
  actor: Actor,
  { design, head, atHand }: DraftToFreeze,
  note: string,
): Promise<Frozen> {
  const isAtHand = atHand && storeContent(atHand).json === head.content;
  const draft = {
    revision: head.revision,
    content: isAtHand ? atHand : parseContent(head.content),
  };
  const templated = await freezeTemplates(tx, actor, design, draft);
  if (head.isStale) await indexIfStale(tx, design);
  const { hash, name, description, content } =
    templated || head.isStale ? await readHead(tx, design) : head;
  const texts = templated
    ? { content: storeContent(templated).json, source: content }
    : { content, source: null };
  return { designId: design.id, hash, name, description, note, ...texts, basedOnId: null };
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
async function append(tx: Db, actor: Actor, frozen: Frozen): Promise<Version> {
  const { designId } = frozen;
  const { _max } = await tx.version.aggregate({ where: { designId }, _max: { number: true } });
  const version = numbered(actor, frozen, (_max.number ?? 0) + 1);
  await store(tx, actor, [version]);
  return version;
}

function numbered(author: Actor, frozen: Frozen, number: number): Version {
  return { ...frozen, id: orderedId(), number, authorId: author.id, createdAt: new Date() };
}

async function store(tx: Db, actor: Actor, versions: Version[]): Promise<void> {
  await insertRows(tx, "Version", versions);
  const action = "version.built";
  await recordEvents(
    tx,
    actor,
    versions.map(({ designId, number }) => ({ designId, event: { action, version: number } })),
  );
}
