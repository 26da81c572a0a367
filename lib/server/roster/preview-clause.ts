import { changeContent } from "@/lib/formats/agent-content";
import { ok } from "@/lib/result";
import { errorsAdded } from "@/lib/routing/gates/apply-edit";
import { weighClause } from "@/lib/routing/map/weigh-clause";
import { withClause } from "@/lib/routing/with-clause";
import { db } from "../database/client";
import { studioRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";
import { readRuleSettings } from "../settings/read-rule-settings";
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
    const after = withClause(draft.description, topic, owner.name);
    const edited = changeContent(draft.content, { description: after });
    return ok({
      method: router.method,
      before: draft.description,
      after,
      errors: errorsAdded(draft.content, edited, await readRuleSettings(db())),
      /** The cases are routed with the clause alone, without the draft's other changes. */
      isDraftAhead: draft.description !== agent.description,
      ...(await weighClause(router, roster, { agent, owner, topic })),
    });
  },
});
