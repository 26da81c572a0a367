import { z } from "zod";
import { answersSchema } from "@/lib/agent/answers";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { missingAnswers } from "@/lib/agent/compose/missing-answers";
import { KINDS } from "@/lib/design/kinds";
import type { AgentContent } from "@/lib/formats/content";
import { describeFailure, fail, ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { type Db, transaction } from "../database/client";
import { fitsLimits } from "../draft/fits-limits";
import { replaceDraft } from "../draft/replace-draft";
import { readRuleSettings } from "../settings/read-rule-settings";
import { defineUseCase } from "../use-case";
import { insertVersion } from "../version/insert-version";
import { type Design, findUnarchived } from "./find-design";
import { named } from "./free-name";
import { insertDesign } from "./insert-design";

/** The end of the guided flow. Confirming also builds a version; saving a draft takes any answers. */
export const createDesign = defineUseCase({
  permission: "edit",
  input: z.object({
    answers: answersSchema,
    confirmed: z.boolean(),
    /** The slug of a namesake whose draft the person agreed to replace. */
    overwrite: z.string().optional(),
  }),
  run: (actor, { answers, confirmed, overwrite }) =>
    transaction(async (tx) => {
      const content = composeContent(answers);
      const fits = fitsLimits(content);
      if (!fits.ok) return fits;
      if (confirmed) {
        const missing = missingAnswers(answers).find(({ required }) => required);
        if (missing) return fail("invalid", "An answer is missing.", missing.ask);
        const findings = KINDS.agent.check(content, { settings: await readRuleSettings(tx) });
        const error = findings.find(({ severity }) => severity === "error");
        if (error) return fail("invalid", "The agent has an error.", describeFailure(error));
      }

      const { name } = KINDS.agent.summarise(content);
      // The agreement lapses if either name has changed since it was given.
      const replaces =
        overwrite && (await tx.design.count({ where: { slug: overwrite, ...named(name) } }));
      const design = await (replaces
        ? overwriteDesign(tx, actor, overwrite, content)
        : addDesign(tx, actor, content));
      if (!design.ok) return design;
      if (confirmed) await insertVersion(tx, actor, design.value, "From the guided flow");
      return ok({ slug: design.value.slug });
    }),
});

async function addDesign(tx: Db, actor: Actor, content: AgentContent): Promise<Result<Design>> {
  const { name } = KINDS.agent.summarise(content);
  if (name && (await tx.design.count({ where: named(name) }))) {
    return fail("name_taken", `An agent is already named "${name}".`, "Choose another name.");
  }
  const design = await insertDesign(tx, content);
  await recordEvent(tx, actor, design.id, { action: "design.created" });
  return ok(design);
}

async function overwriteDesign(
  tx: Db,
  actor: Actor,
  slug: string,
  content: AgentContent,
): Promise<Result<Design>> {
  const design = await findUnarchived(tx, slug);
  if (!design.ok) return design;
  await replaceDraft(tx, actor, design.value, content, "Kept before the guided flow replaced it");
  await recordEvent(tx, actor, design.value.id, { action: "draft.replaced" });
  return design;
}
