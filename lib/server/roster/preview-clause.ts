import { ok } from "@/lib/result";
import { weighClause } from "@/lib/routing/map/weigh-clause";
import { withClause } from "@/lib/routing/with-clause";
import { db } from "../database/client";
import { studioRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";
import { clauseSchema, findParties } from "./find-parties";

/** What a clause would do to an agent's draft, and to both agents' cases. Stores nothing. */
export const previewClause = defineUseCase({
  permission: "read",
  input: clauseSchema,
  async run(_actor, { topic, ...slugs }) {
    const roster = await readRoster(db());
    const parties = await findParties(db(), roster, slugs);
    if (!parties.ok) return parties;
    const { agent, owner, draft } = parties.value;
    const router = await studioRouter(db());
    return ok({
      method: router.method,
      before: draft.description,
      after: withClause(draft.description, topic, owner.name),
      /** The cases are routed with the clause alone, without the draft's other changes. */
      isDraftAhead: draft.description !== agent.description,
      ...(await weighClause(router, roster, { agent, owner, topic })),
    });
  },
});
