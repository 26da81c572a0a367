"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { reviewPath } from "@/lib/review/review-path";
import type { WithFields } from "@/lib/threads/design-field";
import { Consequences } from "../consequences/consequences";
import { CommentedDiff } from "../threads/commented-diff";
import { Tabs } from "../ui/tabs";
import type { ShownReview } from "./shown-review";
import type { Teams } from "./team-change";

const TeamChange = dynamic(() => import("./team-change").then((m) => m.TeamChange));

interface Props {
  review: ShownReview;
  /** The version that it is compared with, if any. */
  from: number | null;
  before: WithFields | null;
  after: WithFields;
  /** The same two, if they are teams. */
  teams: Teams | null;
}

/** What the version will do, and then what it says. */
export function Changes({ review, from, before, after, teams }: Props): ReactNode {
  const { id, design, version, base, lastReviewed, end } = review;
  const whole =
    base === null ? "The whole text" : `Against version ${base}, ${end ? "live then" : "live now"}`;
  const earlier = [...new Set([lastReviewed, from])]
    .filter((n) => n !== null)
    .filter((n) => n !== base);
  return (
    <>
      {!end && <Consequences slug={design.slug} version={version} />}
      {end && base !== null && <Consequences slug={design.slug} version={version} against={base} />}
      <div className="border-b">
        <Tabs
          label="Compare"
          tabs={[
            { href: reviewPath(id), label: whole, current: from === base },
            ...earlier.map((number) => ({
              href: reviewPath(id, number),
              label:
                number === lastReviewed
                  ? `Since my review of version ${number}`
                  : `Since version ${number}`,
              current: from === number,
            })),
          ]}
        />
      </div>
      {teams && <TeamChange {...teams} />}
      <CommentedDiff
        slug={design.slug}
        before={before}
        after={after}
        version={version}
        labels={[from === null ? "Nothing" : `Version ${from}`, `Version ${version}`]}
      />
    </>
  );
}
