import type { Agent } from "@/lib/agent/agent";
import { batchesOf } from "@/lib/batches";
import { readContent } from "@/lib/formats/agent-content";
import { rosterAgentOf } from "@/lib/routing/roster-agent";
import type { RosterAgent } from "@/lib/routing/router";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";

export interface LiveAgent extends RosterAgent, Pick<Agent, "tags" | "division" | "color"> {
  designId: string;
  slug: string;
  versionId: string;
  version: number;
}

/** SQLite binds only so many values to one statement. */
const READ_AT_ONCE = 500;

let known: readonly LiveAgent[] = [];

/** The live agents by name. An agent, and the list, stay the same object until they change. */
export async function readRoster(db: Db): Promise<readonly LiveAgent[]> {
  const designs = await db.design.findMany({
    where: { kind: "agent", archivedAt: null, liveVersionId: { not: null } },
    select: { slug: true, liveVersionId: true },
    orderBy: { liveName: "asc" },
  });
  const slugs = new Map(designs.map(({ slug, liveVersionId }) => [liveVersionId ?? "", slug]));
  const current = known.filter(({ versionId, slug }) => slugs.get(versionId) === slug);
  if (current.length === known.length && current.length === slugs.size) return known;

  const agents = new Map(current.map((agent) => [agent.versionId, agent]));
  const missing = [...slugs.keys()].filter((id) => !agents.has(id));
  for (const batch of batchesOf(missing, READ_AT_ONCE)) {
    const versions = await db.version.findMany({
      where: { id: { in: batch } },
      select: { id: true, designId: true, number: true, content: true },
    });
    for (const { id, designId, number, content: stored } of versions) {
      const content = parseContent(stored);
      if (content.kind !== "agent") continue;
      const { agent } = readContent(content);
      const { tags, division, color } = agent;
      const place = { designId, slug: slugs.get(id) ?? "", versionId: id, version: number };
      // Copied, since a string that was cut from a file keeps the whole file in memory.
      agents.set(id, structuredClone({ ...rosterAgentOf(agent), tags, division, color, ...place }));
    }
  }
  known = [...slugs.keys()].flatMap((id) => agents.get(id) ?? []);
  return known;
}
