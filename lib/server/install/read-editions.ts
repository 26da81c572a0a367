import type { Content } from "@/lib/formats/content";
import { fail, ok, type Result } from "@/lib/result";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";
import { inBatches } from "../database/in-batches";
import { parseContent, storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { readDraft } from "../draft/read-draft";
import { findVersion } from "../version/find-version";

/** A version or a draft, as it is shipped and recorded. */
export interface Edition {
  content: Content;
  version: number | null;
  versionId: string | null;
  contentHash: string;
  isTesting: boolean;
}

/** A version's id. With no number it is the live one's. */
export async function chooseVersion(
  db: Db,
  design: Design,
  number: number | undefined,
): Promise<Result<string>> {
  if (number !== undefined) {
    const version = await findVersion(db, design, number);
    return version.ok ? ok(version.value.id) : version;
  }
  if (design.liveVersionId) return ok(design.liveVersionId);
  const remedy = "Publish it, or name a version to try it.";
  return fail("not_found", `${design.slug} is not published.`, remedy);
}

export async function readVersions(db: Db, ids: readonly string[]): Promise<Map<string, Edition>> {
  const rows = await inBatches(ids, (batch) =>
    db.version.findMany({
      where: { id: { in: batch } },
      select: { id: true, number: true, hash: true, content: true, releases: true },
    }),
  );
  return new Map(
    rows.map(({ id, number, hash, content, releases }) => [
      id,
      {
        content: parseContent(content),
        version: number,
        versionId: id,
        contentHash: hash,
        isTesting: releases.length === 0,
      },
    ]),
  );
}

export async function readDraftEdition(
  db: Db,
  design: Design,
  target: Target,
): Promise<Result<Edition>> {
  if (!target.isLinked) {
    const remedy = "Install a version, or link the folder first.";
    return fail("forbidden", "Only a linked folder takes a draft.", remedy);
  }
  if ((await db.conflict.count({ where: { designId: design.id, resolvedAt: null } })) > 0) {
    const message = `The draft of ${design.slug} has a conflict.`;
    return fail("conflict", message, "Settle it in the editor first.");
  }
  const { content } = await readDraft(db, design);
  const contentHash = storeContent(content).hash;
  return ok({ content, version: null, versionId: null, contentHash, isTesting: false });
}
