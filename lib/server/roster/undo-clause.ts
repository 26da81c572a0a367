import { dequal } from "dequal";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { fail, ok } from "@/lib/result";
import { withoutClause } from "@/lib/routing/map/without-clause";
import { withClause } from "@/lib/routing/with-clause";
import { type Db, transaction } from "../database/client";
import { readRevision } from "../draft/read-draft";
import { recordSave } from "../draft/record-save";
import { writeDraft } from "../draft/write-draft";
import { readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";
import { type ClauseParties, clauseSchema, findParties } from "./find-parties";

/** Takes a clause out of an agent's draft, and keeps every edit made since it was added. */
export const undoClause = defineUseCase({
  permission: "edit",
  input: clauseSchema,
  run: (actor, { topic, ...slugs }) =>
    transaction(async (tx) => {
      const parties = await findParties(tx, await readRoster(tx), slugs);
      if (!parties.ok) return parties;
      const { design, draft } = parties.value;
      const content = await undone(tx, parties.value, topic);
      if (!content) {
        const message = `The draft of ${design.slug} no longer has this clause as it was added.`;
        return fail("conflict", message, "Look for it in the editor.");
      }
      await writeDraft(tx, design, content, draft.revision + 1);
      await recordSave(tx, actor, design.id);
      return ok({ revision: draft.revision + 1 });
    }),
});

async function undone(
  tx: Db,
  { design, draft, owner }: ClauseParties,
  topic: string,
): Promise<AgentContent | null> {
  // If the clause was the last edit, going back also restores how the value was quoted and folded.
  const last = (await readRevision(tx, design, draft.revision - 1))?.content;
  if (last?.kind === "agent") {
    const description = withClause(readContent(last).agent.description, topic, owner.name);
    if (dequal(changeContent(last, { description }), draft.content)) return last;
  }
  const description = withoutClause(draft.description, topic, owner.name);
  return description === null ? null : changeContent(draft.content, { description });
}
