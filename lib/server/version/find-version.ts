import { fail, ok, type Result } from "@/lib/result";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import type { Design } from "../design/find-design";

/** The version with this number, or the latest. */
export async function findVersion(
  db: Db,
  design: Design,
  number?: number,
): Promise<Result<Version>> {
  const version = await db.version.findFirst({
    where: { designId: design.id, number },
    orderBy: { number: "desc" },
  });
  if (version) return ok(version);
  return number === undefined
    ? fail("not_found", `${design.slug} has no version yet.`, "Evaluate it, which builds one.")
    : fail("not_found", `${design.slug} has no version ${number}.`, "Choose one from its history.");
}

/** The latest version, when it holds the draft exactly as it is now. */
export async function versionOfDraft(db: Db, design: Design): Promise<Version | null> {
  const latest = await findVersion(db, design);
  const { hash } = await db.draft.findUniqueOrThrow({ where: { designId: design.id } });
  return latest.ok && latest.value.hash === hash ? latest.value : null;
}
