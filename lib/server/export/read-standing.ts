import type { Standing } from "@/lib/formats/guild/run-records";
import { extractionSchema } from "@/lib/history/extraction";
import type { Db } from "../database/client";
import type { Design } from "../design/find-design";
import { parseEvaluation, parseRouting } from "../evaluation/stored-evaluation";

/** Where one edition stands. A draft that has not changed since a version stands as that does. */
export async function readStanding(
  db: Db,
  { id: designId, liveVersionId }: Design,
  edition: "live" | "draft" | number,
): Promise<Standing> {
  const { extraction, draft, archivedAt } = await db.design.findUniqueOrThrow({
    where: { id: designId },
    select: { extraction: true, archivedAt: true, draft: { select: { hash: true } } },
  });
  const which =
    typeof edition === "number"
      ? { number: edition }
      : { live: { id: liveVersionId ?? "" }, draft: { hash: draft?.hash ?? "" } }[edition];
  const versions = await db.version.findMany({
    where: { designId, ...which },
    select: { id: true, number: true },
    orderBy: { number: "desc" },
  });
  const version = versions.find(({ id }) => id === liveVersionId) ?? versions[0];
  const evaluation =
    version &&
    (await db.evaluation.findFirst({ where: { versionId: version.id }, orderBy: { id: "desc" } }));
  const neighbours = (evaluation && parseRouting(evaluation)?.neighbours) ?? [];
  return {
    isLive: version?.id === liveVersionId && archivedAt === null,
    version: version?.number ?? null,
    extraction: extraction === null ? null : extractionSchema.parse(JSON.parse(extraction)),
    evaluation: evaluation ? parseEvaluation(evaluation) : null,
    clauses: neighbours.flatMap(({ name, clause }) =>
      clause?.isAccepted ? { agent: name, topic: clause.topic } : [],
    ),
  };
}
