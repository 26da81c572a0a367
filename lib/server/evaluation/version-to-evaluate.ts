import { ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import { type Design, findUnarchived } from "../design/find-design";
import { findVersion, versionOfDraft } from "../version/find-version";
import { insertVersion } from "../version/insert-version";

/** The given version. With none given it is the draft's, built first if need be. */
export async function versionToEvaluate(
  tx: Db,
  actor: Actor,
  slug: string,
  number: number | undefined,
): Promise<Result<{ design: Design; version: Version; built: boolean }>> {
  const found = await findUnarchived(tx, slug);
  if (!found.ok) return found;
  const design = found.value;
  if (number !== undefined) {
    const version = await findVersion(tx, design, number);
    return version.ok ? ok({ design, version: version.value, built: false }) : version;
  }
  const existing = await versionOfDraft(tx, design);
  const version = existing ?? (await insertVersion(tx, actor, design, ""));
  return ok({ design, version, built: !existing });
}
