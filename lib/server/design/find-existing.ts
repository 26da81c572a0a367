import { z } from "zod";
import { similarBlueprints } from "@/lib/agent/propose/similar-blueprints";
import { understand } from "@/lib/agent/propose/understand";
import type { Capability } from "@/lib/catalog/capability";
import { templatingOf } from "@/lib/catalog/template/apply-templates";
import { ok } from "@/lib/result";
import type { RouterMethod } from "@/lib/routing/router";
import { type Likeness, mostSimilarBy } from "@/lib/routing/similar";
import { readCatalog } from "../catalog/read-catalog";
import { db } from "../database/client";
import { selectDesigns } from "../database/design-queries";
import { parseContent } from "../database/stored-content";
import { studioRouter } from "../routing/open-router";
import { defineUseCase } from "../use-case";
import { findRuntimeAgents } from "./find-runtime-agents";

const SHOWN = 3;
/** From here on, a likeness is the same job and not a neighbouring one. */
const SAME_JOB: Record<RouterMethod, number> = { lexical: 0.65, embedding: 0.7, model: 0.7 };

/** What the studio has now that is like a job: its capabilities, and three layers of agents. */
export const findExisting = defineUseCase({
  permission: "read",
  input: z.object({ sentence: z.string().max(2_000) }),
  async run(_actor, { sentence }) {
    const router = await studioRouter(db());
    const job = understand(sentence).job.claims;
    const found = <Item>({ item, score, shared }: Likeness<Item>) => ({
      ...item,
      shared,
      isSameJob: score >= SAME_JOB[router.method],
    });

    // Every agent can have the host's tools, so finding one would say nothing.
    const catalog = (await readCatalog(db())).filter(({ kind }) => kind !== "host");
    const capabilities = await mostSimilarBy(router, job, catalog, describe, SHOWN);
    const blueprints = await similarBlueprints(router, sentence);
    const runtime = await findRuntimeAgents(db(), router, job, SHOWN);
    const designs = await selectDesigns(db(), { sort: "name" });
    const assets = await mostSimilarBy(router, job, designs, (design) => design, SHOWN);
    return ok({
      method: router.method,
      capabilities: capabilities.map(({ item }) => item),
      blueprints,
      runtime: runtime.map(found),
      assets: await Promise.all(
        assets.map(async (asset) => ({
          ...found(asset),
          templates: await readLineage(asset.item.id),
        })),
      ),
    });
  },
});

/** The prompt templates that its latest version was built with. */
async function readLineage(designId: string): Promise<string[]> {
  const latest = await db().version.findFirst({ where: { designId }, orderBy: { number: "desc" } });
  const lineage = latest ? (templatingOf(parseContent(latest.content))?.lineage ?? []) : [];
  return [...new Set(lineage.map(({ name, revision }) => `${name} (revision ${revision})`))];
}

function describe(capability: Capability): { name: string; description: string } {
  const { title, description, outputs } = capability;
  return { name: title, description: `${description} ${outputs.join(", ").replaceAll("_", " ")}` };
}
