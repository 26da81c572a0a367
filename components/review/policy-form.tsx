"use client";

import type { ReactNode } from "react";
import { MOST_APPROVALS } from "@/lib/review/limits";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { Callout } from "../ui/callout";
import { Facts } from "../ui/facts";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { Select } from "../ui/select";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { setPolicyAction } from "./actions";

const TERMS = [
  [
    "Who counts",
    "Owners, editors and reviewers, once each, by their latest decision. Guests, viewers and removed members do not.",
  ],
  ["Authors", "Whoever built a version, or edited its text since the live one, cannot approve it."],
  [
    "New versions",
    "An approval belongs to the version that was reviewed. A request for changes blocks until its maker approves.",
  ],
  [
    "Every door",
    "The browser, bulk jobs and the command line are all held to it, and so are owners.",
  ],
  ["Rollback", "A version that has been live can be made live again without approval."],
  [
    "Imports",
    "While approvals are required, nothing can be adopted as already in use, and samples are not published.",
  ],
] as const;

const labelOf = (count: number) => (count === 0 ? "No approval" : plural(count, "approval"));

export function PolicyForm({
  approvals,
  reviewers,
}: {
  approvals: number;
  reviewers: number;
}): ReactNode {
  const { may, isTeam } = useMe();
  const set = useAction(setPolicyAction, {
    onDone: (_, input) =>
      toast.success(`Publishing now needs ${labelOf(input.approvals).toLowerCase()}.`),
  });
  // The author is one of those who may review.
  const possible = reviewers - 1;
  const most = Math.min(Math.max(possible, approvals), MOST_APPROVALS);
  const invite = isTeam ? (
    <Link href="/settings/members" className="link">
      Invite more people
    </Link>
  ) : (
    "Start Muster with --url and invite more people"
  );
  return (
    <Panel title="Approvals">
      <div className="flex flex-col gap-3 border-b p-3.5">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="min-w-0 flex-1 basis-64">
            <label htmlFor="approvals" className="block font-semibold">
              Needed to publish
            </label>
            <span className="text-muted">
              Besides a passed evaluation. {!may("administer") && "Only an owner can change this."}
            </span>
          </p>
          <Select
            id="approvals"
            className="w-38 shrink-0"
            disabled={!may("administer") || most === 0}
            value={String(set.isPending ? set.variables.approvals : approvals)}
            options={Array.from({ length: most + 1 }, (_, count) => ({
              value: String(count),
              label: labelOf(count),
            }))}
            onChange={(value) => set.mutate({ approvals: Number(value) })}
          />
        </div>
        {approvals > possible && (
          <Callout tone="warn">
            No new version can be published: that takes {approvals + 1} members who may review,
            counting the author, and the studio has {reviewers}. {invite}, or lower the number.
          </Callout>
        )}
        {most === 0 && (
          <Callout>An approval takes a second member who may review. {invite} first.</Callout>
        )}
      </div>
      <div className="p-3.5">
        <Facts facts={TERMS} />
      </div>
    </Panel>
  );
}
