import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { requiredIds } from "@/lib/catalog/gaps/wiring";
import { readContent } from "@/lib/formats/agent-content";
import { agentContentSchema } from "@/lib/formats/content";
import type { Router } from "@/lib/routing/router";
import { type Likeness, mostSimilarBy } from "@/lib/routing/similar";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { readRoster } from "../routing/read-roster";

export interface RuntimeAgent {
  slug: string;
  description: string;
  version: number;
  /** An owner said at import that it is in use, and it has passed no evaluation since. */
  isAdopted: boolean;
  tools: ToolPolicy;
  bound: string[];
  /** The targets that have it, each with its version there, or null for the draft. */
  installed: { target: string; version: number | null }[];
}

/** The agents in use that are like the job. Hosts are not inspected: the studio knows its own installs. */
export async function findRuntimeAgents(
  db: Db,
  router: Router,
  job: string,
  limit: number,
): Promise<Likeness<RuntimeAgent>[]> {
  const alike = await mostSimilarBy(router, job, await readRoster(db), (agent) => agent, limit);
  return Promise.all(
    alike.map(async ({ item: { slug, description, version, versionId }, ...likeness }) => {
      const { content } = await db.version.findUniqueOrThrow({ where: { id: versionId } });
      const passes = await db.evaluation.count({ where: { versionId, verdict: "pass" } });
      const { agent } = readContent(agentContentSchema.parse(parseContent(content)));
      const tools = { tools: agent.tools, bound: requiredIds(agent) };
      const installed = await readWhereInstalled(db, slug);
      return {
        ...likeness,
        item: { slug, description, version, isAdopted: passes === 0, ...tools, installed },
      };
    }),
  );
}

async function readWhereInstalled(db: Db, slug: string): Promise<RuntimeAgent["installed"]> {
  const rows = await db.installation.findMany({
    where: { design: { slug }, isCurrent: true, target: { archivedAt: null } },
    select: { target: { select: { name: true } }, version: { select: { number: true } } },
    distinct: ["targetId"],
    orderBy: { target: { name: "asc" } },
  });
  return rows.map(({ target, version }) => ({
    target: target.name,
    version: version?.number ?? null,
  }));
}
