import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { extractionSchema } from "@/lib/history/extraction";
import { applyEdit, errorsAdded } from "@/lib/routing/gates/apply-edit";
import type { RouterDown, RoutingReport } from "@/lib/routing/gates/report";
import { survey } from "@/lib/routing/gates/survey";
import { isRouterError } from "@/lib/routing/router-error";
import { db } from "../database/client";
import { parseContent } from "../database/stored-content";
import type { JobWatch } from "../job/watch-job";
import { readRuleSettings } from "../settings/read-rule-settings";
import { decidingRouter, studioRouter } from "./open-router";
import { readRoster } from "./read-roster";

/** The latest distinct prompts. More would make every evaluation slow, and show nothing new. */
const MOST_REPLAYED = 1_000;

interface Options {
  proposals?: number;
  decides?: boolean;
  watch?: JobWatch;
}

/**
 * What an agent would do to the roster as it is now. The design is null for one that is not stored
 * yet. Only a survey that `decides` asks a language model. Any may wait for a sentence model, so
 * none is made inside a transaction.
 */
export async function surveyAgent(
  designId: string | null,
  content: AgentContent,
  { proposals = 0, decides = false, watch }: Options = {},
): Promise<RoutingReport | RouterDown> {
  const { agent } = readContent(content);
  const everyone = await readRoster(db());
  const own = everyone.find((other) => other.designId === designId);
  const live = own && (await agentContentOf(own.versionId));
  const design = await db().design.findUnique({
    where: { id: designId ?? "" },
    select: { extraction: true },
  });
  const settings = await readRuleSettings(db());
  const history = await readPastPrompts();
  try {
    return await survey({
      router: await (decides ? decidingRouter(db(), watch) : studioRouter(db())),
      agent,
      live: live ? readContent(live).agent : null,
      roster: everyone.filter((other) => other !== own),
      history,
      extraction: design?.extraction ? extractionSchema.parse(JSON.parse(design.extraction)) : null,
      proposals,
      async errorsOf({ versionId }, topic) {
        const before = await agentContentOf(versionId);
        return errorsAdded(before, applyEdit(before, { topic, prompts: [] }, agent.name), settings);
      },
    });
  } catch (error) {
    if (isRouterError(error)) return { reason: error.message };
    throw error;
  }
}

async function agentContentOf(id: string): Promise<AgentContent> {
  const version = await db().version.findUniqueOrThrow({ where: { id } });
  const content = parseContent(version.content);
  if (content.kind !== "agent") throw new Error(`Version ${id} is in the roster, and no agent.`);
  return content;
}

async function readPastPrompts(): Promise<string[]> {
  const groups = await db().historyEntry.groupBy({
    by: "prompt",
    where: { prompt: { not: "" } },
    orderBy: { _max: { id: "desc" } },
    take: MOST_REPLAYED,
  });
  return groups.map(({ prompt }) => prompt);
}
