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
}

/** The agents in use that are like the job. The studio knows what is live, and not what a host has. */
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
      return {
        ...likeness,
        item: { slug, description, version, isAdopted: passes === 0, ...tools },
      };
    }),
  );
}
