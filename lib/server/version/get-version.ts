import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findDesign } from "../design/find-design";
import { parseEvaluation } from "../evaluation/stored-evaluation";
import { defineUseCase } from "../use-case";
import { findVersion } from "./find-version";

/** A version's content, and its evaluations, newest first. */
export const getVersion = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string(), version: z.number().int() }),
  async run(_actor, { slug, version }) {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const found = await findVersion(db(), design.value, version);
    if (!found.ok) return found;
    const evaluations = await db().evaluation.findMany({
      where: { versionId: found.value.id },
      orderBy: { id: "desc" },
    });
    return ok({
      content: parseContent(found.value.content),
      evaluations: evaluations.map(parseEvaluation),
    });
  },
});
