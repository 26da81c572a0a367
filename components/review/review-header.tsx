"use client";

import { useQuery } from "@tanstack/react-query";
import { dequal } from "dequal";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { Content } from "@/lib/formats/content";
import { POLICY_PATH } from "@/lib/review/review-path";
import { reviewStanding } from "@/lib/review/review-state";
import { holdOf } from "@/lib/review/tally";
import { DesignMark } from "../design/design-mark";
import { draftQuery } from "../editor/queries";
import { CutOffNotice } from "../live/cut-off-notice";
import { Presence } from "../live/presence";
import { useLive } from "../live/use-live";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { ReviewActions } from "./review-actions";
import { isActive, type ShownReview } from "./shown-review";
import { StateBadge } from "./state-badge";

export function ReviewHeader({
  review,
  content,
}: {
  review: ShownReview;
  content: Content;
}): ReactNode {
  const { id, design, version, end } = review;
  const { people, isCutOff } = useLive(design.slug);
  // A save does not render the page again. It only brings the draft.
  const { data: draft } = useQuery({ ...draftQuery(design.slug), enabled: isActive(review) });
  const hasMoved =
    isActive(review) && (draft ? !dequal(draft.content, content) : review.hasDraftMoved);
  const { state, sentence } = reviewStanding(review);
  return (
    <div className="flex flex-col gap-3 border-b p-4 lg:px-6">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-72">
          <div className="flex flex-wrap items-center gap-x-2.5">
            <div className="flex min-w-0 items-center gap-2.5">
              <DesignMark {...design} />
              <h1 className="wrap-anywhere font-semibold text-lg tracking-tight">
                <Link href={designPath(design)} className="hover:underline">
                  {design.name || design.slug}
                </Link>{" "}
                <span className="font-normal text-muted">Review #{id}</span>
              </h1>
            </div>
            <StateBadge state={state} />
          </div>
          <p className="wrap-anywhere text-muted" aria-live="polite">
            {review.isArchived && !end
              ? "The design is archived, so its review is on hold."
              : sentence}
          </p>
        </div>
        <div className="flex items-center gap-3">
          <Presence people={people} />
          <ReviewActions review={review} hasMoved={hasMoved} />
        </div>
      </div>
      {isCutOff && <CutOffNotice />}
      {hasMoved && (
        <Callout>
          The draft has changed since version {version}, which is what is reviewed here.{" "}
          <Link href={designPath(design, `/compare?from=${version}&to=draft`)} className="link">
            See how
          </Link>
        </Callout>
      )}
      {isActive(review) && holdOf(review.tally)?.cause === "too-few-members" && (
        <Callout tone="warn">
          The present members cannot give this version enough approvals. An owner can invite more
          people, or lower{" "}
          <Link href={POLICY_PATH} className="link">
            the policy
          </Link>
          .
        </Callout>
      )}
    </div>
  );
}
