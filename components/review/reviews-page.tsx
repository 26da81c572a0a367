import { GitPullRequest } from "lucide-react";
import type { ReactNode } from "react";
import { REVIEWS_PATH } from "@/lib/review/review-path";
import { getMe } from "@/lib/server/account/get-me";
import { getQueue, type Queue } from "@/lib/server/review/get-queue";
import { listEndedReviews } from "@/lib/server/review/list-ended-reviews";
import { load } from "../door";
import { ButtonLink } from "../ui/button";
import { EmptyState, Page, PageHeader } from "../ui/page";
import { Panel, PanelNote } from "../ui/panel";
import { Tabs } from "../ui/tabs";
import { numberIn } from "./number-in";
import { ReviewList } from "./review-list";
import { ReviewQueue } from "./review-queue";

const ENDED_PATH = `${REVIEWS_PATH}?show=ended`;

interface Props {
  searchParams: Promise<{ show?: string; before?: string }>;
}

export async function ReviewsPage({ searchParams }: Props): Promise<ReactNode> {
  const { show, before } = await searchParams;
  const queue = await load(getQueue, {});
  const count = Object.values(queue).flat().length;
  const isEnded = show === "ended";
  return (
    <Page>
      <div className="flex flex-col gap-1 border-b">
        <PageHeader title="Reviews" />
        <Tabs
          label="Reviews"
          tabs={[
            { href: REVIEWS_PATH, label: "Open", count, current: !isEnded },
            { href: ENDED_PATH, label: "Ended", current: isEnded },
          ]}
        />
      </div>
      {isEnded ? <Ended before={numberIn(before)} /> : <Open queue={queue} isEmpty={count === 0} />}
    </Page>
  );
}

async function Open({ queue, isEmpty }: { queue: Queue; isEmpty: boolean }): Promise<ReactNode> {
  if (!isEmpty) return <ReviewQueue queue={queue} />;
  const { isTeam } = await load(getMe, {});
  const text = isTeam
    ? "An editor requests one from the header of an agent or a team."
    : "Reviews are for a studio with a team. Start Muster with --url to invite others.";
  return <EmptyState icon={GitPullRequest} title="No review is open" text={text} />;
}

async function Ended({ before }: { before?: number }): Promise<ReactNode> {
  const { rows, hasOlder } = await load(listEndedReviews, { before });
  return (
    <>
      <Panel title="Ended reviews">
        {rows.length === 0 ? (
          <PanelNote>
            A review ends when its design is published, or when it is withdrawn.
          </PanelNote>
        ) : (
          <ReviewList reviews={rows} />
        )}
      </Panel>
      {hasOlder && (
        <ButtonLink href={`${ENDED_PATH}&before=${rows.at(-1)?.id}`} className="self-center">
          Older reviews
        </ButtonLink>
      )}
    </>
  );
}
