import { z } from "zod";
import { needsOf } from "@/lib/behaviour/needs";
import { caseRecordSchema } from "@/lib/behaviour/results/case-record";
import { type Behaviour, type FinishedRun, standingsOf } from "@/lib/behaviour/results/standing";
import type { Content } from "@/lib/formats/content";
import { readCatalog } from "../catalog/read-catalog";
import type { Db } from "../database/client";
import { readDefaultModel } from "../model/default-model";
import { requiresRealTest } from "../settings/read-policy";
import { fingerprintsOf } from "./fingerprints";
import { versionsAlike } from "./versions-alike";

const fingerprintsSchema = z.record(z.string(), z.string());

/** Where each case of this content stands, from stored runs alone. It calls no model. */
export async function readBehaviour(
  db: Db,
  design: { id: string },
  content: Content,
): Promise<Behaviour> {
  const { cases } = needsOf(content);
  return {
    requiresRealTest: await requiresRealTest(db),
    hasModel: (await readDefaultModel(db)) !== null,
    standings: cases.length === 0 ? [] : standingsOf(cases, await readRuns(db, design, content)),
  };
}

async function readRuns(db: Db, design: { id: string }, content: Content): Promise<FinishedRun[]> {
  const versionIds = await versionsAlike(db, design.id, content);
  const runs = await db.testRun.findMany({
    where: { versionId: { in: versionIds }, finishedAt: { not: null } },
    include: { results: { select: { record: true } } },
    orderBy: { id: "desc" },
  });
  if (runs.length === 0) return [];
  const now = fingerprintsOf(content, await readCatalog(db));
  return runs.map(({ id, source, model, fingerprints, results }) => {
    const then = fingerprintsSchema.parse(JSON.parse(fingerprints));
    return {
      id,
      source: source === "model" ? source : "recorded",
      model,
      changed: Object.keys(now).filter((capability) => now[capability] !== then[capability]),
      records: results.map(({ record }) => caseRecordSchema.parse(JSON.parse(record))),
    };
  });
}
