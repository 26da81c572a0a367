import { randomUUID } from "node:crypto";
import { summarise } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
import { slugFor } from "@/lib/text/slug-for";
import type { Db } from "../database/client";
import { insertRows } from "../database/insert-rows";
import { storeContent } from "../database/stored-content";
import { indexFirstDrafts } from "../draft/index-draft";
import type { Design } from "./find-design";
import { freeSlug, freeSlugs } from "./free-slug";

interface Origin {
  id?: string;
  slug?: string;
  sourcePath?: string;
  importedContent?: string;
  importedHash?: string;
  importedName?: string;
  sample?: boolean;
}

const NO_ORIGIN = {
  sourcePath: null,
  importedContent: null,
  importedHash: null,
  importedName: null,
  sample: false,
};

/** A new design with its first draft. The caller records why. */
export async function insertDesign(tx: Db, content: Content, origin: Origin = {}): Promise<Design> {
  const design = newDesign(content, origin.id, await freeSlug(tx, wantedSlug(content, origin)));
  await store(tx, [{ design, content, origin }]);
  return design;
}

/** The same for a batch, in a few statements. They come back in the order given. */
export async function insertDesigns(
  tx: Db,
  entries: readonly { content: Content; origin: Origin }[],
): Promise<Design[]> {
  if (entries.length === 0) return [];
  const slugs = await freeSlugs(
    tx,
    entries.map(({ content, origin }) => wantedSlug(content, origin)),
  );
  const named = entries.map((entry, index) => ({
    ...entry,
    design: newDesign(entry.content, entry.origin.id, slugs[index] ?? ""),
  }));
  await store(tx, named);
  return named.map(({ design }) => design);
}

function wantedSlug(content: Content, origin: Origin): string {
  return origin.slug ?? slugFor(summarise(content).name);
}

function newDesign({ kind }: Content, id: string | undefined, slug: string): Design {
  return { id: id ?? randomUUID(), kind, slug, liveVersionId: null, archivedAt: null };
}

async function store(
  tx: Db,
  entries: readonly { design: Design; content: Content; origin: Origin }[],
): Promise<void> {
  const blank = { ...NO_ORIGIN, liveName: null, extraction: null, createdAt: new Date() };
  await insertRows(
    tx,
    "Design",
    entries.map(({ origin, design }) => ({ ...blank, ...origin, ...design })),
  );
  const drafts = entries.map(({ design, content }) => ({
    design,
    draft: { revision: 1, content },
  }));
  const revisions = drafts.map(({ design, draft: { revision, content } }) => ({
    designId: design.id,
    revision,
    content: storeContent(content).json,
  }));
  await insertRows(tx, "DraftRevision", revisions);
  await indexFirstDrafts(tx, drafts);
}
