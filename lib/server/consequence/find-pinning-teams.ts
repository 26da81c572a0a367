import type { PinningTeam } from "@/lib/review/consequences/used-by";
import type { Db } from "../database/client";
import type { Design } from "../design/find-design";

/** The teams whose drafts pin this agent, by its slug or by one that it used to have. */
export async function findPinningTeams(db: Db, design: Design): Promise<PinningTeam[]> {
  const former = await db.formerSlug.findMany({ where: { designId: design.id } });
  const slug = { in: [design.slug, ...former.map(({ slug }) => slug)] };
  const teams = await db.design.findMany({
    where: { archivedAt: null, pins: { some: { slug } } },
    select: { slug: true, pins: { where: { slug }, orderBy: { version: "asc" } } },
    orderBy: { slug: "asc" },
  });
  return teams.map(({ slug, pins }) => ({
    slug,
    versions: [...new Set(pins.map(({ version }) => version))],
  }));
}
