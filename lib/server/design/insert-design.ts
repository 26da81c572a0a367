import { randomUUID } from "node:crypto";
import { summarise } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
import { slugFor } from "@/lib/text/slug-for";
import type { Db } from "../database/client";
import { writeDraft } from "../draft/write-draft";
import type { Design } from "./find-design";
import { freeSlug } from "./free-slug";

interface Origin {
  id?: string;
  slug?: string;
  sourcePath?: string;
  importedContent?: string;
  importedHash?: string;
  importedName?: string;
  sample?: boolean;
}

/** A new design with its first draft. The caller records why. */
export async function insertDesign(tx: Db, content: Content, origin: Origin = {}): Promise<Design> {
  const design: Design = {
    id: origin.id ?? randomUUID(),
    kind: content.kind,
    slug: await freeSlug(tx, origin.slug ?? slugFor(summarise(content).name)),
    liveVersionId: null,
    archivedAt: null,
  };
  await tx.design.create({ data: { ...origin, ...design }, select: { id: true } });
  await writeDraft(tx, design, content, 1);
  return design;
}
