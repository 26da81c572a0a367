import type { ReactNode } from "react";
import { reviewPath } from "@/lib/review/review-path";
import { reviewStanding } from "@/lib/review/review-state";
import type { ReviewRow } from "@/lib/server/review/review-row";
import { Link } from "../ui/link";
import { TimeAgo } from "../ui/time-ago";
import { StateBadge } from "./state-badge";

export function ReviewList({ reviews }: { reviews: readonly ReviewRow[] }): ReactNode {
  return (
    <ul className="divide-y">
      {reviews.map((review) => {
        const { state, sentence } = reviewStanding(review);
        return (
          <li key={review.id} className="flex items-center gap-3 px-3.5 py-2">
            <Link href={reviewPath(review.id)} className="group min-w-0 flex-1">
              <span className="block truncate">
                <span className="font-medium group-hover:underline">{review.design.slug}</span>{" "}
                <bdi className="text-muted">{review.note}</bdi>
              </span>
              <span className="block truncate text-muted text-xs">
                #{review.id} by <bdi>{review.requester}</bdi> · {sentence}
              </span>
            </Link>
            <span className="max-sm:hidden">
              <TimeAgo at={review.at} />
            </span>
            <StateBadge state={state} />
          </li>
        );
      })}
    </ul>
  );
}
