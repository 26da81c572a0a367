import { z } from "zod";
import { proposeAgent } from "@/lib/agent/propose/propose-agent";
import { topUpPrompts } from "@/lib/agent/propose/top-up-prompts";
import { ok } from "@/lib/result";
import { readCatalog } from "../catalog/read-catalog";
import { db } from "../database/client";
import { selectTags } from "../database/design-queries";
import { studioRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";

const TAGS_OFFERED = 200;

/** A whole proposal from one sentence. Stores nothing. */
export const proposeDesign = defineUseCase({
  permission: "read",
  input: z.object({ sentence: z.string().max(2_000) }),
  async run(_actor, { sentence }) {
    const drafts = await db().draft.findMany({
      where: { design: { kind: "agent", archivedAt: null } },
      select: { name: true },
    });
    const rosterTags = await selectTags(db(), TAGS_OFFERED);
    const proposal = proposeAgent(sentence, {
      names: drafts.map(({ name }) => name),
      tags: rosterTags,
      catalog: await readCatalog(db()),
    });
    const router = await studioRouter(db());
    return ok({ ...(await topUpPrompts(router, proposal, await readRoster(db()))), rosterTags });
  },
});
