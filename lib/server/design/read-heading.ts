import type { Approval } from "@/lib/review/tally";
import type { Db } from "../database/client";
import type { DesignRow } from "../database/design-queries";
import { type LatestJudgement, readJudgement } from "../evaluation/read-judgement";
import { readApproval } from "../review/read-approval";
import { readRequiredApprovals } from "../settings/read-policy";
import { findTest, type TestAddress } from "../test/find-test";

/** A design with all that it takes to say where it stands. */
export interface Heading extends DesignRow {
  /** Its review and the policy, with the tally of the latest version once that has passed. */
  approval: Approval | null;
  /** Of the version that its stage is about: the live one when published, else the latest. */
  judgement: LatestJudgement | null;
  /** The test that is running now. */
  test: TestAddress | null;
}

const RUNNING = { job: { status: "running" } } as const;

/** Looks first for what any design has under way, which spares most of them a dozen queries. */
export async function headingReader(db: Db): Promise<(row: DesignRow) => Promise<Heading>> {
  const isApprovalRequired = (await readRequiredApprovals(db)) > 0;
  const reviews = await db.review.findMany({ where: { ending: null }, select: { designId: true } });
  const inReview = new Set(reviews.map(({ designId }) => designId));
  const isAnyInTest = (await db.testRun.count({ where: RUNNING })) > 0;
  return async (row) => {
    const { id, stage, live, latest } = row;
    const judged = stage === "published" ? live : stage === "draft" ? null : latest;
    const hasApproval = isApprovalRequired || inReview.has(id);
    return {
      ...row,
      approval: hasApproval ? await readApproval(db, id, stage === "ready" ? latest : null) : null,
      judgement: judged === null ? null : await readJudgement(db, id, judged),
      test: isAnyInTest ? await findTest(db, { version: { designId: id }, ...RUNNING }) : null,
    };
  };
}
