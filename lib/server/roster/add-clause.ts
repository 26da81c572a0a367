import { changeContent } from "@/lib/formats/agent-content";
import { fail, ok } from "@/lib/result";
import { withClause } from "@/lib/routing/with-clause";
import { transaction } from "../database/client";
import { fitsLimits } from "../draft/fits-limits";
import { recordSave } from "../draft/record-save";
import { writeDraft } from "../draft/write-draft";
import { readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";
import { clauseSchema, findParties } from "./find-parties";

/** Adds a DO NOT TRIGGER clause to an agent's draft, as that now is. Nothing live changes. */
export const addClause = defineUseCase({
  permission: "edit",
  input: clauseSchema,
  run: (actor, { topic, ...slugs }) =>
    transaction(async (tx) => {
      const parties = await findParties(tx, await readRoster(tx), slugs);
      if (!parties.ok) return parties;
      const { owner, design, draft } = parties.value;
      const description = withClause(draft.description, topic, owner.name);
      if (description === draft.description) {
        const message = `The draft of ${design.slug} already lets go of "${topic}".`;
        return fail("conflict", message, "Word the topic differently.");
      }
      const content = changeContent(draft.content, { description });
      const fits = fitsLimits(content);
      if (!fits.ok) return fits;
      await writeDraft(tx, design, content, draft.revision + 1);
      await recordSave(tx, actor, design.id);
      return ok({ revision: draft.revision + 1 });
    }),
});
