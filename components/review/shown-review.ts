import type { getReview } from "@/lib/server/review/get-review";
import type { OutputOf } from "../door";

export type ShownReview = OutputOf<typeof getReview>;

/** It has not ended, and its design is in the library. */
export function isActive({ end, isArchived }: ShownReview): boolean {
  return !end && !isArchived;
}
