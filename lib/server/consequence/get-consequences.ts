import { dequal } from "dequal";
import { z } from "zod";
import type { Content } from "@/lib/formats/content";
import type { GateSubject } from "@/lib/release/gate";
import { ok, type Result } from "@/lib/result";
import { byWeight, type Consequence } from "@/lib/review/consequences/consequence";
import { usedBy } from "@/lib/review/consequences/used-by";
import { db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { type Design, findDesign } from "../design/find-design";
import { readDraft } from "../draft/read-draft";
import { readSubject } from "../evaluation/read-subject";
import { parseRouting } from "../evaluation/stored-evaluation";
import { surveyAgent } from "../routing/survey-agent";
import { defineUseCase } from "../use-case";
import { findVersion } from "../version/find-version";
import { findPinningTeams } from "./find-pinning-teams";
import { rememberedConsequences } from "./remembered-consequences";

export interface Outlook {
  /** What it was compared with. Null when nothing else has been live. */
  base: number | "draft" | null;
  changes: "nothing" | "wording" | "more";
  lines: Consequence[];
}

/** What a version, or with null the draft, changes. Not for guests: it names other designs. */
export const getConsequences = defineUseCase({
  permission: "read",
  input: z.object({
    slug: z.string(),
    version: z.int32().nullable(),
    against: z.union([z.int32(), z.literal("draft")]).optional(),
  }),
  async run(_actor, { slug, version, against }): Promise<Result<Outlook>> {
    const found = await findDesign(db(), slug);
    if (!found.ok) return found;
    const design = found.value;
    const base = against ?? (await replacedVersion(design, version));
    const after = await contentAt(design, version ?? "draft");
    if (!after.ok) return after;
    const before = base === null ? ok(null) : await contentAt(design, base);
    if (!before.ok) return before;
    if (dequal(before.value, after.value)) return ok({ base, changes: "nothing", lines: [] });

    const own = rememberedConsequences({
      before: before.value && (await readSubject(db(), design, before.value)),
      after: {
        ...(await readSubject(db(), design, after.value)),
        routing: against === undefined ? await routingOf(design, version, after.value) : undefined,
      },
    });
    const lines = [...own, ...usedBy(await findPinningTeams(db(), design))].sort(byWeight);
    return ok({ base, changes: own.length > 0 ? "more" : "wording", lines });
  },
});

/** A version's is what its latest evaluation saw, since the roster has moved on once it is live. */
async function routingOf(
  design: Design,
  number: number | null,
  content: Content,
): Promise<GateSubject["routing"]> {
  if (content.kind !== "agent") return undefined;
  if (number === null) return surveyAgent(design.id, content);
  const row = await db().evaluation.findFirst({
    where: { version: { designId: design.id, number } },
    orderBy: { id: "desc" },
    select: { routing: true },
  });
  return (row && parseRouting(row)) ?? undefined;
}

async function contentAt(design: Design, edition: number | "draft"): Promise<Result<Content>> {
  if (edition === "draft") return ok((await readDraft(db(), design)).content);
  const version = await findVersion(db(), design, edition);
  return version.ok ? ok(parseContent(version.value.content)) : version;
}

/** The live version. For the live version itself, the one that it replaced. */
async function replacedVersion(design: Design, version: number | null): Promise<number | null> {
  const item = await db().releaseItem.findFirst({
    where: { version: { designId: design.id, number: { not: version ?? 0 } } },
    orderBy: { releaseId: "desc" },
    select: { version: { select: { number: true } } },
  });
  return item?.version.number ?? null;
}
