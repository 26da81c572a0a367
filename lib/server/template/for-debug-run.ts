import { applyTemplates, templatingOf } from "@/lib/catalog/template/apply-templates";
import { blankTemplating } from "@/lib/catalog/template/templating";
import { unfilledIn } from "@/lib/catalog/template/unfilled";
import type { Content } from "@/lib/formats/content";
import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { readTemplates } from "./read-templates";

/** The design as a debug run plays it. Any template can be tried, on a design that uses none too. */
export async function forDebugRun(
  db: Db,
  actor: Actor,
  content: Content,
  debugTemplate = "",
): Promise<Result<Content>> {
  const templating = templatingOf(content);
  if (!debugTemplate && !templating?.applies) return ok(content);
  if (templating && !templating.applies && templating.lineage.length > 0) {
    const message = "This version has its template built in.";
    return fail("invalid", message, "Try another template on the draft.");
  }
  const templates = await readTemplates(db);
  if (debugTemplate && !templates.some(({ id }) => id === debugTemplate)) {
    return fail("not_found", "There is no such template.", "Choose one from the library.");
  }
  const occasion = { user: actor.id, isDebug: true, debugTemplate };
  const { frozen, lineage } = applyTemplates(
    content,
    templating ?? blankTemplating(),
    templates,
    occasion,
  );
  const [error] = unfilledIn(lineage);
  return error ? { ok: false, error } : ok(frozen);
}
