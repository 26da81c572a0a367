import { fail, ok, type Result } from "@/lib/result";
import type { Db } from "../database/client";
import type { Prisma } from "../database/generated/client";

const PARTS = {
  design: { select: { id: true, kind: true, slug: true, liveVersionId: true, archivedAt: true } },
  requester: { select: { id: true, name: true } },
  requests: { select: { actorId: true } },
  items: {
    select: {
      version: {
        select: {
          id: true,
          designId: true,
          number: true,
          authorId: true,
          hash: true,
          name: true,
          evaluations: { select: { verdict: true }, orderBy: { id: "desc" }, take: 1 },
        },
      },
    },
  },
} satisfies Prisma.ReviewInclude;

type Row = Prisma.ReviewGetPayload<{ include: typeof PARTS }>;

export interface Review extends Omit<Row, "items" | "requests"> {
  /** The one that is up for review now. */
  version: Row["items"][number]["version"];
  reviewerIds: string[];
}

/** Newest first. */
export async function findReviews(
  db: Db,
  where: Prisma.ReviewWhereInput,
  take?: number,
): Promise<Review[]> {
  const rows = await db.review.findMany({ where, take, include: PARTS, orderBy: { id: "desc" } });
  return rows.map(({ items: [item], requests, ...review }) => {
    if (!item) throw new Error(`Review ${review.id} has no version.`);
    return {
      ...review,
      version: item.version,
      reviewerIds: requests.map(({ actorId }) => actorId),
    };
  });
}

/** A design has at most one. */
export async function openReviewOf(db: Db, designId: string): Promise<Review | undefined> {
  return (await findReviews(db, { designId, ending: null }))[0];
}

export async function findReview(db: Db, id: number): Promise<Result<Review>> {
  const [review] = await findReviews(db, { id });
  if (review) return ok(review);
  return fail("not_found", `There is no review ${id}.`, "Look it up under Reviews.");
}

/** A review that can still be acted on. */
export async function findOpenReview(db: Db, id: number): Promise<Result<Review>> {
  const found = await findReview(db, id);
  if (!found.ok) return found;
  const { ending, design } = found.value;
  if (ending) {
    const message = `This review has ended: ${design.slug} was ${ending}.`;
    return fail("conflict", message, "Request a new one from the design's page.");
  }
  if (design.archivedAt)
    return fail("archived", `${design.slug} is archived.`, "Unarchive it first.");
  return found;
}

/** Everyone who is told what becomes of it. */
export function participantsOf({ requesterId, reviewerIds, version }: Review): Set<string> {
  return new Set([requesterId, version.authorId, ...reviewerIds]);
}
