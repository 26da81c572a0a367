import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import type { Content } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import { getReview } from "@/lib/server/review/get-review";
import { getVersion } from "@/lib/server/version/get-version";
import type { Team } from "@/lib/team/team";
import { withFields } from "@/lib/threads/fields";
import { load } from "../door";
import { Panel } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";
import { EvaluationReport } from "../versions/evaluation-report";
import { Changes } from "./changes";
import { DecisionForm } from "./decision-form";
import { numberIn } from "./number-in";
import { ReviewHeader } from "./review-header";
import { Reviewers } from "./reviewers";
import { Timeline } from "./timeline";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ since?: string }>;
}

const loadReview = cache((id: string) => load(getReview, { review: numberIn(id) ?? notFound() }));

export async function reviewMetadata({ params }: Props): Promise<Metadata> {
  const { id, design } = await loadReview((await params).id);
  return { title: `Review #${id} of ${design.name || design.slug}` };
}

export async function ReviewPage({ params, searchParams }: Props): Promise<ReactNode> {
  const review = await loadReview((await params).id);
  const { slug } = review.design;
  const since = numberIn((await searchParams).since);
  const from = since !== undefined && since < review.version ? since : review.base;
  const { content, evaluations } = await load(getVersion, { slug, version: review.version });
  const before = from === null ? null : (await load(getVersion, { slug, version: from })).content;
  const team = teamOf(content);
  return (
    <div key={review.id}>
      <ReviewHeader review={review} content={content} />
      <div className="grid max-w-[100rem] grid-cols-1 items-start gap-5 p-4 lg:p-6 xl:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="flex min-w-0 flex-col gap-5">
          {review.note && (
            <Panel
              title={`Note from ${review.requester}`}
              aside={<TimeAgo at={review.createdAt} />}
            >
              <p dir="auto" className="wrap-anywhere whitespace-pre-line p-3.5">
                {review.note}
              </p>
            </Panel>
          )}
          <EvaluationReport design={review.design} isBrief evaluations={evaluations} />
          <Changes
            review={review}
            from={from}
            before={before && withFields(before)}
            after={withFields(content)}
            teams={team && { before: teamOf(before), after: team }}
          />
          <Timeline review={review} />
        </div>
        <div className="flex min-w-0 flex-col gap-5 xl:sticky xl:top-6">
          <Reviewers review={review} />
          <DecisionForm review={review} />
        </div>
      </div>
    </div>
  );
}

function teamOf(content: Content | null): Team | null {
  return content?.kind === "team" ? readTeam(content).team : null;
}
