import { z } from "zod";
import { needsOf } from "@/lib/behaviour/needs";
import { caseRecordSchema } from "@/lib/behaviour/results/case-record";
import { type Behaviour, type FinishedRun, standingsOf } from "@/lib/behaviour/results/standing";
import type { Content } from "@/lib/formats/content";
import { readCatalog } from "../catalog/read-catalog";
import type { Db } from "../database/client";
import { sha256, storeContent } from "../database/stored-content";
import { readDefaultModel } from "../model/default-model";
import { requiresRealTest } from "../settings/read-policy";
import { fingerprintsOf } from "./fingerprints";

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
  const versionIds = await versionsAlike(db, design.id, storeContent(content).hash);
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

/**
 * The versions that behave as this content does: those that hold it, so that undoing an edit does
 * not undo a failure, and those that they were made from by adding a clause to the description.
 */
async function versionsAlike(db: Db, designId: string, hash: string): Promise<string[]> {
  const versions = await db.version.findMany({
    where: { designId },
    select: { id: true, hash: true, basedOnId: true },
  });
  // A version that froze a template goes by the hash of its draft.
  const templated = await db.version.findMany({
    where: { designId, source: { not: null } },
    select: { hash: true, content: true },
  });
  const frozen = templated.filter(({ content }) => sha256(content) === hash);
  const hashes = new Set([hash, ...frozen.map((version) => version.hash)]);
  for (const known of hashes) {
    for (const { basedOnId } of versions.filter((version) => version.hash === known)) {
      const base = versions.find(({ id }) => id === basedOnId);
      if (base) hashes.add(base.hash);
    }
  }
  return versions.filter((version) => hashes.has(version.hash)).map(({ id }) => id);
}
