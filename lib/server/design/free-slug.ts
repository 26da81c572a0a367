import { firstFree } from "@/lib/text/slugify";
import type { Db } from "../database/client";

/** Pages that stand where a design's page would. */
export const RESERVED_SLUGS: readonly string[] = ["new"];

/** Every slug that is in use, redirects or is reserved, and begins with `prefix`. */
export function takenSlugs(db: Db, prefix = ""): Promise<Set<string>> {
  return slugsWhere(db, { gte: prefix, lt: `${prefix}~` });
}

export async function freeSlug(db: Db, wanted: string): Promise<string> {
  const taken = await takenSlugs(db, wanted);
  return firstFree(wanted, (slug) => taken.has(slug));
}

/** One for each, all different. Only a slug that is taken costs a search for another. */
export async function freeSlugs(db: Db, wanted: readonly string[]): Promise<string[]> {
  const taken = await slugsWhere(db, { in: [...wanted] });
  const slugs: string[] = [];
  for (const slug of wanted) {
    const alike = taken.has(slug) ? await takenSlugs(db, slug) : taken;
    const free = firstFree(slug, (candidate) => taken.has(candidate) || alike.has(candidate));
    taken.add(free);
    slugs.push(free);
  }
  return slugs;
}

async function slugsWhere(
  db: Db,
  slug: { in: string[] } | { gte: string; lt: string },
): Promise<Set<string>> {
  const query = { where: { slug }, select: { slug: true } };
  const rows = [...(await db.design.findMany(query)), ...(await db.formerSlug.findMany(query))];
  return new Set([...RESERVED_SLUGS, ...rows.map((row) => row.slug)]);
}
