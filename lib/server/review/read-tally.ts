import { type Decision, type Tally, tallyOf } from "@/lib/review/tally";
import type { Db } from "../database/client";
import { readRequiredApprovals } from "../settings/read-policy";
import { findAuthors, type VersionMark } from "./find-authors";
import { findReviewers } from "./find-reviewers";

interface Counted {
  tally: Tally;
  authors: Set<string>;
  /** Those on this version in any review, and those in this review on any version, oldest first. */
  decisions: Decision[];
}

export async function readTally(db: Db, version: VersionMark, reviewId?: number): Promise<Counted> {
  const required = await readRequiredApprovals(db);
  const authors = await findAuthors(db, version);
  const judges = (await findReviewers(db)).filter(({ id }) => !authors.has(id));
  const decisions = await readDecisions(db, version, reviewId);
  const tally = tallyOf({ required, version: version.number, judges, decisions });
  return { tally, authors, decisions };
}

/** A review holds one version, so a decision's `versionIds` is that version's id. */
async function readDecisions(db: Db, version: VersionMark, reviewId?: number): Promise<Decision[]> {
  const rows = await db.decision.findMany({
    where: { OR: [{ versionIds: version.id }, ...(reviewId === undefined ? [] : [{ reviewId }])] },
    orderBy: { id: "asc" },
  });
  if (rows.length === 0) return [];
  const versions = await db.version.findMany({
    where: { id: { in: rows.map(({ versionIds }) => versionIds) } },
    select: { id: true, number: true },
  });
  return rows.flatMap(({ actorId, kind, versionIds }) =>
    versions
      .filter(({ id }) => id === versionIds)
      .map(({ number }) => ({ personId: actorId, kind, version: number })),
  );
}
