import { z } from "zod";
import { proposeAgent } from "@/lib/agent/propose/propose-agent";
import { ok } from "@/lib/result";
import { mostSimilarBy } from "@/lib/routing/similar";
import { db } from "../database/client";
import { selectTags } from "../database/sqlite-queries";
import { studioRouter } from "../routing/open-router";
import { defineUseCase } from "../use-case";

const TAGS_OFFERED = 200;
const SIMILAR_SHOWN = 3;

/** A whole proposal from one sentence, beside what already exists that is like it. Stores nothing. */
export const proposeDesign = defineUseCase({
  permission: "read",
  input: z.object({ sentence: z.string().max(2_000) }),
  async run(_actor, { sentence }) {
    const drafts = await db().draft.findMany({
      where: { design: { kind: "agent", archivedAt: null } },
      select: { name: true, description: true, design: { select: { slug: true } } },
    });
    const rosterTags = await selectTags(db(), TAGS_OFFERED);
    const names = drafts.map(({ name }) => name);
    const router = await studioRouter(db());
    const alike = await mostSimilarBy(router, sentence, drafts, (draft) => draft, SIMILAR_SHOWN);
    const similar = alike.map(({ item, shared }) => ({
      slug: item.design.slug,
      description: item.description,
      shared,
    }));
    return ok({ ...proposeAgent(sentence, { names, tags: rosterTags }), similar, rosterTags });
  },
});
