import { firstFree } from "@/lib/text/slugify";
import type { Db } from "../database/client";

/** Pages that stand where a design's page would. */
export const RESERVED_SLUGS: readonly string[] = ["new"];

/** Every slug that is in use, redirects or is reserved, and begins with `prefix`. */
export async function takenSlugs(db: Db, prefix = ""): Promise<Set<string>> {
  const query = { where: { slug: { gte: prefix, lt: `${prefix}~` } }, select: { slug: true } };
  const rows = [...(await db.design.findMany(query)), ...(await db.formerSlug.findMany(query))];
  return new Set([...RESERVED_SLUGS, ...rows.map(({ slug }) => slug)]);
}

export async function freeSlug(db: Db, wanted: string): Promise<string> {
  const taken = await takenSlugs(db, wanted);
  return firstFree(wanted, (slug) => taken.has(slug));
}
