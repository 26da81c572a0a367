import { type DesignUses, type Use, usesIn } from "@/lib/catalog/usage";
import type { Content } from "@/lib/formats/content";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { readDraft } from "../draft/read-draft";

/** By the content's hash, so a design is read again only when it has changed. */
let known = new Map<string, Use[]>();

/** What every design that is not archived uses. */
export async function readUses(db: Db): Promise<DesignUses[]> {
  const designs = await db.design.findMany({
    where: { archivedAt: null },
    select: {
      id: true,
      kind: true,
      slug: true,
      draft: { select: { hash: true } },
      live: { select: { id: true, number: true, hash: true } },
    },
    orderBy: { slug: "asc" },
  });
  const kept = new Map<string, Use[]>();
  async function usesAt(hash: string, read: () => Promise<Content>): Promise<Use[]> {
    // Copied, since a string that was cut from a file keeps the whole file in memory.
    const uses = kept.get(hash) ?? known.get(hash) ?? structuredClone(usesIn(await read()));
    kept.set(hash, uses);
    return uses;
  }

  const all: DesignUses[] = [];
  for (const { id, kind, slug, draft, live } of designs) {
    if (!draft) continue;
    all.push({
      kind,
      slug,
      draft: await usesAt(draft.hash, async () => (await readDraft(db, { id })).content),
      live: live && {
        version: live.number,
        uses: await usesAt(live.hash, () => versionContent(db, live.id)),
      },
    });
  }
  known = kept;
  return all;
}

async function versionContent(db: Db, id: string): Promise<Content> {
  const row = await db.version.findUniqueOrThrow({ where: { id }, select: { content: true } });
  return parseContent(row.content);
}
