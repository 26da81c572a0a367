import { z } from "zod";
import { KIND_WORDS } from "@/lib/design/design-kind";
import { summarise, traitsOf } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
import { describeFailure, fail, ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { fitsLimits } from "../draft/fits-limits";
import { replaceDraft } from "../draft/replace-draft";
import { readRuleSettings } from "../settings/read-rule-settings";
import { insertVersion } from "../version/insert-version";
import { type Design, findUnarchived } from "./find-design";
import { named } from "./free-name";
import { insertDesign } from "./insert-design";

export const flowEndingSchema = z.object({
  confirmed: z.boolean(),
  /** The slug of a namesake whose draft the person agreed to replace. */
  overwrite: z.string().optional(),
});

/** The end of a guided flow. Confirming also builds a version; a draft may have errors. */
export async function storeFromFlow(
  tx: Db,
  actor: Actor,
  content: Content,
  { confirmed, overwrite }: z.infer<typeof flowEndingSchema>,
): Promise<Result<{ slug: string }>> {
  const fits = fitsLimits(content);
  if (!fits.ok) return fits;
  if (confirmed) {
    const findings = traitsOf(content).check(content, { settings: await readRuleSettings(tx) });
    const error = findings.find(({ severity }) => severity === "error");
    if (error) return fail("invalid", `The ${content.kind} has an error.`, describeFailure(error));
  }

  const namesakes = named(content.kind, summarise(content).name);
  // The agreement lapses if either name has changed since it was given.
  const replaces =
    overwrite && (await tx.design.count({ where: { slug: overwrite, ...namesakes } }));
  const design = await (replaces
    ? overwriteDesign(tx, actor, overwrite, content)
    : addDesign(tx, actor, content));
  if (!design.ok) return design;
  if (confirmed) await insertVersion(tx, actor, design.value, "From the guided flow");
  return ok({ slug: design.value.slug });
}

async function addDesign(tx: Db, actor: Actor, content: Content): Promise<Result<Design>> {
  const { name } = summarise(content);
  if (name && (await tx.design.count({ where: named(content.kind, name) }))) {
    const message = `There is already ${KIND_WORDS[content.kind].one} named "${name}".`;
    return fail("name_taken", message, "Choose another name.");
  }
  const design = await insertDesign(tx, content);
  await recordEvent(tx, actor, design.id, { action: "design.created" });
  return ok(design);
}

async function overwriteDesign(
  tx: Db,
  actor: Actor,
  slug: string,
  content: Content,
): Promise<Result<Design>> {
  const design = await findUnarchived(tx, slug);
  if (!design.ok) return design;
  await replaceDraft(tx, actor, design.value, content, "Kept before the guided flow replaced it");
  await recordEvent(tx, actor, design.value.id, { action: "draft.replaced" });
  return design;
}
