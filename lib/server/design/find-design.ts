import type { DesignKind } from "@/lib/design/design-kind";
import { fail, ok, type Result } from "@/lib/result";
import type { Db } from "../database/client";

export interface Design {
  id: string;
  kind: DesignKind;
  slug: string;
  liveVersionId: string | null;
  archivedAt: Date | null;
}

export const DESIGN_FIELDS = {
  id: true,
  kind: true,
  slug: true,
  liveVersionId: true,
  archivedAt: true,
} as const;

/** Finds a design by its slug, or by one that it used to have. */
export async function findDesign(db: Db, slug: string): Promise<Result<Design>> {
  const design =
    (await db.design.findUnique({ where: { slug }, select: DESIGN_FIELDS })) ??
    (await db.formerSlug.findUnique({ where: { slug } }).design({ select: DESIGN_FIELDS }));
  if (design) return ok(design);
  return fail(
    "not_found",
    `There is no design called "${slug}".`,
    'Look it up in the library, or with "muster list".',
  );
}

export async function findUnarchived(db: Db, slug: string): Promise<Result<Design>> {
  const found = await findDesign(db, slug);
  if (!found.ok || !found.value.archivedAt) return found;
  return fail("archived", `${found.value.slug} is archived.`, "Unarchive it first.");
}
