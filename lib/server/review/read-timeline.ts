import { type AuditEvent, auditEventSchema } from "@/lib/design/audit-event";
import type { ReviewEnd } from "@/lib/review/review-state";
import type { Db } from "../database/client";
import { shownName } from "../share/shown-name";
import type { Review } from "./find-review";

export interface Moment {
  id: number;
  event: AuditEvent;
  by: string;
  at: Date;
  note: string;
}

interface Timeline {
  moments: Moment[];
  end: ReviewEnd | null;
  /** The version that is live, or that was when the review ended. */
  base: number | null;
}

const RELEASES: AuditEvent["action"][] = [
  "version.published",
  "version.rolled-back",
  "version.adopted",
];
const ALONGSIDE: AuditEvent["action"][] = [
  "version.evaluated",
  "comment.added",
  "suggestion.applied",
];

/** What happened to a design from the request to the review's end, read from the audit log. */
export async function readTimeline(db: Db, review: Review): Promise<Timeline> {
  const rows = await db.auditEvent.findMany({
    where: {
      designId: review.designId,
      OR: [{ action: { startsWith: "review." } }, { action: { in: [...RELEASES, ...ALONGSIDE] } }],
    },
    orderBy: { id: "asc" },
    include: { actor: { select: { id: true, name: true, kind: true, role: true } } },
  });
  // Each decision has one event, so the two come in the same order.
  const decisions = await db.decision.findMany({
    where: { reviewId: review.id },
    orderBy: { id: "asc" },
  });
  const notes = [review, ...decisions].map(({ note }) => note);

  const moments: Moment[] = [];
  let base: number | null = null;
  for (const { id, action, detail, actor, createdAt } of rows) {
    const event = auditEventSchema.parse({ action, ...JSON.parse(detail) });
    if (moments.length > 0 || ("review" in event && event.review === review.id)) {
      const note = hasNote(event) ? notes.shift() : undefined;
      moments.push({ id, event, by: shownName(actor), at: createdAt, note: note ?? "" });
      const end = endOf(event, review);
      if (end) return { moments, end, base };
    }
    if (RELEASES.includes(event.action) && "version" in event) base = event.version;
  }
  return { moments, end: null, base };
}

function hasNote({ action }: AuditEvent): boolean {
  return ["review.requested", "review.approved", "review.changes-requested"].includes(action);
}

function endOf(event: AuditEvent, { version }: Review): ReviewEnd | null {
  if (event.action === "review.withdrawn") return { kind: "withdrawn" };
  return event.action === "version.published" && event.version >= version.number
    ? { kind: "published", version: event.version }
    : null;
}
