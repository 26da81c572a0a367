import { fail, ok, type Result } from "@/lib/result";
import type { LiveDesign } from "@/lib/ship/marketplace/marketplace";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findUnarchived } from "../design/find-design";

/** The live versions of these designs, or of all that have one. */
export async function readLiveDesigns(
  db: Db,
  slugs: readonly string[] | undefined,
): Promise<Result<LiveDesign[]>> {
  const rows = await db.design.findMany({
    where: { archivedAt: null, liveVersionId: { not: null } },
    select: { slug: true, live: { select: { number: true, content: true } } },
  });
  const live = new Map(rows.map((row) => [row.slug, row.live]));
  const chosen = new Map<string, LiveDesign>();
  for (const given of slugs ?? live.keys()) {
    const design = live.has(given) ? ok({ slug: given }) : await findUnarchived(db, given);
    if (!design.ok) return design;
    const { slug } = design.value;
    const version = live.get(slug);
    if (!version) {
      return fail("not_found", `${slug} is not published.`, "Publish it, or leave it out.");
    }
    chosen.set(slug, { slug, version: version.number, content: parseContent(version.content) });
  }
  return chosen.size > 0
    ? ok([...chosen.values()])
    : fail("not_found", "Nothing in this studio is published.", "Publish an agent or a team.");
}
