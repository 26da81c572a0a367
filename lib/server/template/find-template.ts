import type { StoredTemplate } from "@/lib/catalog/template/template";
import { fail, ok, type Result } from "@/lib/result";
import { type Actor, may } from "../actor/actor";
import type { Db } from "../database/client";
import { parseTemplate } from "./read-templates";

/** A personal template is changed by its user, or by an owner. */
export async function findChangeable(
  db: Db,
  actor: Actor,
  id: string,
): Promise<Result<StoredTemplate>> {
  const row = await db.promptTemplate.findUnique({ where: { id } });
  if (!row) return fail("not_found", "There is no such template.", "Choose one from the library.");
  const template = parseTemplate(row);
  const { scope } = template;
  if (scope.owner === "user" && scope.user !== actor.id && !may(actor, "administer")) {
    return fail("forbidden", "This is someone else's personal template.", "Save a copy instead.");
  }
  return ok(template);
}
