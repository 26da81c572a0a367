import type { Content } from "@/lib/formats/content";
import { ok, type Result } from "@/lib/result";
import type { Db } from "../database/client";
import { parseContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { readDraft } from "../draft/read-draft";
import { findVersion } from "./find-version";

/** The content of a version, or of the draft. */
export async function readEdition(
  db: Db,
  design: Design,
  edition: number | "draft",
): Promise<Result<Content>> {
  if (edition === "draft") return ok((await readDraft(db, design)).content);
  const version = await findVersion(db, design, edition);
  return version.ok ? ok(parseContent(version.value.content)) : version;
}
