import type { Approval } from "@/lib/review/tally";
import type { Db } from "../database/client";
import type { DesignRow } from "../database/design-queries";
import { type LatestJudgement, readJudgement } from "../evaluation/read-judgement";
import { readApproval } from "../review/read-approval";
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

export async function readHeading(db: Db, row: DesignRow): Promise<Heading> {
  const { id, stage, live, latest } = row;
  const judged = stage === "published" ? live : stage === "draft" ? null : latest;
  return {
    ...row,
    approval: await readApproval(db, id, stage === "ready" ? latest : null),
    judgement: judged === null ? null : await readJudgement(db, id, judged),
    test: await findTest(db, { version: { designId: id }, job: { status: "running" } }),
  };
}
