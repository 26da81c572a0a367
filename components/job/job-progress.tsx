"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { Outcome } from "@/lib/design/job";
import type { JobReport } from "@/lib/server/job/get-job";
import { IfMay } from "../account/me";
import { ShortList } from "../ship/short-list";
import { Badge, type Tint } from "../ui/badge";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { Meter } from "../ui/meter";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { cancelJobAction } from "./actions";
import { NextSteps } from "./next-steps";
import { jobQuery } from "./queries";
import { SharedNames } from "./shared-names";

const TINTS: Record<Outcome["result"], Tint> = {
  failed: "bad",
  blocked: "warn",
  created: "good",
  updated: "accent",
  passed: "accent",
  published: "good",
  unchanged: "neutral",
};

export function JobProgress({ id, initial }: { id: string; initial?: JobReport }): ReactNode {
  const { data: job, error } = useQuery({ ...jobQuery(id), initialData: initial });
  const cancel = useAction(cancelJobAction);
  if (!job) return error && <Callout tone="bad">{error.message}</Callout>;

  if (job.status === "running") {
    return (
      <Panel title="Working" aside={`${job.done} of ${job.total}`}>
        <div className="flex flex-col gap-3 p-3.5">
          <Meter label="Progress" value={job.done} max={job.total} />
          <div className="flex items-center justify-between gap-3">
            <p className="text-muted">{error?.message ?? "This goes on if you close the tab."}</p>
            <IfMay to="edit">
              <Button size="small" busy={cancel.isPending} onClick={() => cancel.mutate({ id })}>
                Cancel
              </Button>
            </IfMay>
          </div>
        </div>
      </Panel>
    );
  }

  const worthReading = ({ notes, result }: Outcome) =>
    notes.length > 0 ? 2 : Number(result !== "unchanged");
  const troubled =
    job.status !== "done" ||
    job.outcomes.some(({ result }) => result === "failed" || result === "blocked");
  return (
    <>
      <Callout tone={troubled ? "warn" : "good"} action={<NextSteps {...job} />}>
        <output>{summaryOf(job)}</output>
      </Callout>
      <SharedNames outcomes={job.outcomes} />
      <ShortList
        label="Results"
        items={job.outcomes.toSorted((a, b) => worthReading(b) - worthReading(a))}
        first={100}
        className="divide-y rounded-lg border empty:hidden"
      >
        {({ kind, slug, result, notes }) => (
          <li key={`${slug} ${result}`} className="flex gap-3 px-3.5 py-2">
            <span className="flex w-20 shrink-0">
              <Badge tint={TINTS[result]}>{result}</Badge>
            </span>
            <span className="wrap-anywhere min-w-0">
              <Link href={designPath({ kind, slug })} className="font-medium hover:underline">
                {slug}
              </Link>
              {[...new Set(notes)].map((note) => (
                <span key={note} className="block text-muted text-xs">
                  <Sentence text={note} />
                </span>
              ))}
            </span>
          </li>
        )}
      </ShortList>
    </>
  );
}

function summaryOf({ status, done, total, error, outcomes }: JobReport): string {
  const counts = Object.keys(TINTS).flatMap((result) => {
    const { length } = outcomes.filter((outcome) => outcome.result === result);
    return length > 0 ? `${length} ${result}` : [];
  });
  const tally = counts.join(", ") || "nothing changed";
  if (status === "done") return `Done: ${tally}.`;
  const ending = status === "cancelled" ? "Cancelled" : "Stopped";
  return `${ending} after ${done} of ${total}: ${tally}. ${error ?? ""}`;
}
