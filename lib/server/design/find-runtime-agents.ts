import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { requiredIds } from "@/lib/catalog/gaps/wiring";
import { readContent } from "@/lib/formats/agent-content";
import { agentContentSchema, type Content } from "@/lib/formats/content";
import type { Router } from "@/lib/routing/router";
import { type Likeness, mostSimilarBy } from "@/lib/routing/similar";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { readDraft } from "../draft/read-draft";
import { readRoster } from "../routing/read-roster";

interface Equipment {
  tools: ToolPolicy;
  bound: string[];
}

export interface RuntimeAgent {
  slug: string;
  description: string;
  live: (Equipment & { version: number; isAdopted: boolean }) | null;
  /** Its design is archived, and it is installed all the same. */
  isResidue: boolean;
  /** The targets that have it, each with its version there, or null for the draft. */
  installed: (Equipment & { target: string; version: number | null })[];
}

const AT_A_TARGET = { isCurrent: true, target: { archivedAt: null } } as const;

/** The agents in use that are like the job. Hosts are not inspected: the studio knows its own installs. */
export async function findRuntimeAgents(
  db: Db,
  router: Router,
  job: string,
  limit: number,
): Promise<Likeness<RuntimeAgent>[]> {
  const inUse = [...(await readRoster(db)), ...(await readInstalledOnly(db))];
  const alike = await mostSimilarBy(router, job, inUse, (agent) => agent, limit);
  return Promise.all(
    alike.map(async ({ item: { slug, description }, ...likeness }) => ({
      ...likeness,
      item: { slug, description, ...(await readUse(db, slug)) },
    })),
  );
}

/** At a target and not in the roster: archived, in testing, or a linked draft. */
async function readInstalledOnly(
  db: Db,
): Promise<{ slug: string; name: string; description: string }[]> {
  const designs = await db.design.findMany({
    where: {
      kind: "agent",
      OR: [{ archivedAt: { not: null } }, { liveVersionId: null }],
      installations: { some: AT_A_TARGET },
    },
    select: { slug: true, draft: { select: { name: true, description: true } } },
  });
  return designs.flatMap(({ slug, draft }) => (draft ? { slug, ...draft } : []));
}

async function readUse(db: Db, slug: string): Promise<Omit<RuntimeAgent, "slug" | "description">> {
  const { id, archivedAt, live } = await db.design.findUniqueOrThrow({
    where: { slug },
    include: {
      live: { include: { evaluations: { where: { verdict: "pass" }, select: { id: true } } } },
    },
  });
  const draft = await readDraft(db, { id });
  const rows = await db.installation.findMany({
    where: { designId: id, ...AT_A_TARGET },
    select: { target: { select: { name: true } }, version: true },
    distinct: ["targetId"],
    orderBy: { target: { name: "asc" } },
  });
  const isResidue = archivedAt !== null;
  return {
    isResidue,
    live:
      live && !isResidue
        ? {
            version: live.number,
            isAdopted: live.evaluations.length === 0,
            ...equipmentOf(parseContent(live.content)),
          }
        : null,
    installed: rows.map(({ target, version }) => ({
      target: target.name,
      version: version?.number ?? null,
      ...equipmentOf(version ? parseContent(version.content) : draft.content),
    })),
  };
}

function equipmentOf(content: Content): Equipment {
  const { agent } = readContent(agentContentSchema.parse(content));
  return { tools: agent.tools, bound: requiredIds(agent) };
}
