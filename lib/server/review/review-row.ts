import type { DesignAddress } from "@/lib/design/design-kind";
import type { ReviewEnd, ReviewFacts } from "@/lib/review/review-state";
import type { Db } from "../database/client";
import type { Review } from "./find-review";
import { readTally } from "./read-tally";
import { readTimeline } from "./read-timeline";

export interface ReviewRow extends ReviewFacts {
  id: number;
  design: DesignAddress;
  note: string;
  requester: string;
  /** When it was requested, or when it ended. */
  at: Date;
}

/** A review as a line of a list, and whether this person still owes it a decision. */
export async function readReviewRow(
  db: Db,
  review: Review,
  personId: string,
): Promise<{ row: ReviewRow; isOwed: boolean }> {
  const { id, design, note, version, reviewerIds } = review;
  const { tally, authors, decisions } = await readTally(db, version, id);
  const end: ReviewEnd | null = review.ending && (await readTimeline(db, review)).end;
  const hasDecided = decisions.some(
    (decision) => decision.personId === personId && decision.version === version.number,
  );
  return {
    row: {
      id,
      design: { kind: design.kind, slug: design.slug },
      note,
      requester: review.requester.name,
      at: review.endedAt ?? review.createdAt,
      version: version.number,
      verdict: version.evaluations[0]?.verdict ?? null,
      tally,
      end,
    },
    isOwed: reviewerIds.includes(personId) && !authors.has(personId) && !hasDecided,
  };
}
