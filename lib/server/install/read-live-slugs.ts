import { type AnyFormatId, isAgentFormat } from "@/lib/formats/format-id";
import type { Db } from "../database/client";

/** Every live design that one of these hosts can take. With no host, each has its own format. */
export async function readLiveSlugs(db: Db, hosts: readonly AnyFormatId[]): Promise<string[]> {
  const takesAgents = hosts.length === 0 || hosts.some(isAgentFormat);
  const designs = await db.design.findMany({
    where: {
      kind: takesAgents ? undefined : "team",
      archivedAt: null,
      liveVersionId: { not: null },
    },
    select: { slug: true },
    orderBy: { slug: "asc" },
  });
  return designs.map(({ slug }) => slug);
}
