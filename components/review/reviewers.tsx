"use client";

import { clsx } from "clsx";
import { CircleCheck, CircleDashed, FileDiff, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { listNames } from "@/lib/review/tally";
import type { Reviewer } from "@/lib/server/review/get-review";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { AddReviewersDialog } from "./add-reviewers-dialog";
import { isActive, type ShownReview } from "./shown-review";

const DECISIONS = {
  approved: { Icon: CircleCheck, color: "text-good", words: "Approved" },
  changes_requested: { Icon: FileDiff, color: "text-warn", words: "Asked for changes to" },
};

const BARS: Record<NonNullable<Reviewer["barred"]>, string> = {
  author: "Now an author",
  removed: "No longer a member",
  role: "Now a viewer",
};

export function Reviewers({ review }: { review: ShownReview }): ReactNode {
  const { may } = useMe();
  const [isAdding, setIsAdding] = useState(false);
  const { id, design, tally, openThreads } = review;
  const add = isActive(review) && may("edit") && (
    <Button size="small" aria-label="Add reviewers" onClick={() => setIsAdding(true)}>
      <Plus /> Add
    </Button>
  );
  return (
    <Panel title="Reviewers" aside={add}>
      <ul className="max-h-72 divide-y overflow-y-auto">
        {review.reviewers.map((reviewer) => (
          <ReviewerLine key={reviewer.id} reviewer={reviewer} review={review} />
        ))}
      </ul>
      <div className="wrap-anywhere flex flex-col gap-1 border-t px-3.5 py-2.5 text-muted text-xs">
        {!review.end && (
          <p>
            {tally.required > 0
              ? `${tally.approvers.length} of ${plural(tally.required, "required approval")}.`
              : "Publishing needs no approval in this studio."}{" "}
            {openThreads > 0 && `${plural(openThreads, "thread is", "threads are")} open.`}
          </p>
        )}
        <p>
          Written or built by {listNames(review.authors.map(({ name }) => name))}, who cannot review
          it.
        </p>
      </div>
      {isAdding && (
        <AddReviewersDialog review={id} slug={design.slug} onClose={() => setIsAdding(false)} />
      )}
    </Panel>
  );
}

function ReviewerLine({
  reviewer,
  review,
}: {
  reviewer: Reviewer;
  review: ShownReview;
}): ReactNode {
  const { name, decision } = reviewer;
  // Who left after a review ended was a member when it mattered.
  const barred = review.end ? null : reviewer.barred;
  const look = decision && DECISIONS[decision.kind];
  const isEarlier = decision !== null && decision.version !== review.version;
  const counts = !barred && (!isEarlier || decision.kind === "changes_requested");
  const Icon = look?.Icon ?? CircleDashed;
  return (
    <li className="flex gap-2.5 px-3.5 py-2">
      <Icon className={clsx("mt-0.5", look && counts ? look.color : "text-muted")} />
      <div className="min-w-0">
        <bdi className="block truncate font-medium">{name}</bdi>
        <p className="text-muted text-xs">
          {decision ? `${look?.words} version ${decision.version}.` : "Has not decided."}
          {isEarlier && !barred && ` No decision on version ${review.version}.`}
          {barred && ` ${BARS[barred]}, so does not count.`}
        </p>
      </div>
    </li>
  );
}
