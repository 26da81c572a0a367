import { Plus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { STAGES } from "@/lib/release/stage";
import type { getDashboard } from "@/lib/server/dashboard/get-dashboard";
import { plural } from "@/lib/text/plural";
import { StageBadge } from "../design/stage-badge";
import type { OutputOf } from "../door";
import { ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Page, PageHeader } from "../ui/page";
import { PublishButton } from "../versions/publish-button";
import { ActivityFeed } from "./activity-feed";
import { RosterCost } from "./roster-cost";
import { RemoveSamplesButton } from "./sample-buttons";
import { Shortlist } from "./shortlist";
import { Welcome } from "./welcome";

export function Dashboard(studio: OutputOf<typeof getDashboard>): ReactNode {
  const { stages } = studio;
  const total = STAGES.reduce((sum, stage) => sum + stages[stage], 0);
  if (total === 0) return <Welcome archived={studio.archived} />;

  return (
    <Page>
      <PageHeader title="Dashboard" lead={`${plural(total, "agent")} in this studio.`}>
        <ButtonLink href="/agents/new" tone="primary">
          <Plus /> Design an agent
        </ButtonLink>
      </PageHeader>
      {studio.samples > 0 && (
        <Callout action={<RemoveSamplesButton />}>
          {plural(studio.samples, "agent here is a sample", "agents here are samples")}.
        </Callout>
      )}
      {studio.jobs.map(({ id, done, total }) => (
        <Callout key={id}>
          A job is running: {done} of {total} done.{" "}
          <Link href={`/jobs/${id}`} className="link">
            Watch it
          </Link>
        </Callout>
      ))}
      <nav
        aria-label="Stages"
        className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line sm:grid-cols-5"
      >
        {STAGES.map((stage) => (
          <Link
            key={stage}
            href={`/agents?stage=${stage}`}
            className="-outline-offset-2 flex flex-col items-start gap-1.5 bg-surface p-3.5 hover:bg-canvas max-sm:last:col-span-2"
          >
            <StageBadge stage={stage} />
            <span className="font-semibold text-xl tabular-nums tracking-tight">
              {stages[stage].toLocaleString("en")}
            </span>
          </Link>
        ))}
      </nav>
      <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
        <div className="flex min-w-0 flex-col gap-5">
          <Shortlist
            title="Ready to publish"
            href="/agents?stage=ready"
            total={stages.ready}
            designs={studio.ready}
            empty="A version that passes its evaluation waits here."
            trailing={({ slug, latest }) =>
              latest && <PublishButton slug={slug} version={latest} />
            }
          />
          <Shortlist
            title="Needs work"
            href="/agents?stage=needs-work"
            total={stages["needs-work"]}
            designs={studio.failed}
            empty="No evaluation has failed."
            trailing={({ slug, latest }) => (
              <ButtonLink size="small" href={`/agents/${slug}/versions/${latest}`}>
                See why
              </ButtonLink>
            )}
          />
          <Shortlist
            title="Recently edited"
            href="/agents"
            total={total}
            designs={studio.recent}
            empty="Nothing has been edited."
            trailing={({ stage }) => <StageBadge stage={stage} />}
          />
        </div>
        <div className="flex min-w-0 flex-col gap-5">
          <ActivityFeed activity={studio.activity} />
          <RosterCost {...studio.roster} />
        </div>
      </div>
    </Page>
  );
}
