import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { testPath } from "@/lib/behaviour/results/test-path";
import { DESIGN_KINDS, type DesignKind } from "@/lib/design/design-kind";
import { STAGES, type Stage } from "@/lib/release/stage";
import { holdOf } from "@/lib/review/tally";
import type { getDashboard } from "@/lib/server/dashboard/get-dashboard";
import type { Queue } from "@/lib/server/review/get-queue";
import type { ListedTarget } from "@/lib/server/target/list-targets";
import { plural } from "@/lib/text/plural";
import { IfMay } from "../account/me";
import type { OutputOf } from "../door";
import { QueueInBrief } from "../review/review-queue";
import { ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { Page, PageHeader } from "../ui/page";
import { ActivityFeed } from "./activity-feed";
import { BehindTargets } from "./behind-targets";
import { RosterCost } from "./roster-cost";
import { RemoveSamplesButton } from "./sample-buttons";
import { Shortlist } from "./shortlist";
import { StageCounts } from "./stage-counts";
import { Welcome } from "./welcome";

type Props = OutputOf<typeof getDashboard> & { queue: Queue; targets: readonly ListedTarget[] };

export function Dashboard(studio: Props): ReactNode {
  const { stages } = studio;
  const countsOf = (...counted: Stage[]) => {
    const sum = (kind: DesignKind) => counted.reduce((all, stage) => all + stages[kind][stage], 0);
    return { agent: sum("agent"), team: sum("team") };
  };
  const totals = countsOf(...STAGES);
  const kinds = DESIGN_KINDS.filter((kind) => totals[kind] > 0);
  if (kinds.length === 0) return <Welcome archived={studio.archived} />;
  const isAnyHeld = studio.ready.some(({ approval }) => approval && holdOf(approval.tally));

  return (
    <Page>
      <PageHeader
        title="Dashboard"
        lead={`${kinds.map((kind) => plural(totals[kind], kind)).join(" and ")} in this studio.`}
      >
        <IfMay to="edit">
          <ButtonLink href="/teams/new">Design a team</ButtonLink>
          <ButtonLink href="/agents/new" tone="primary">
            <Plus /> Design an agent
          </ButtonLink>
        </IfMay>
      </PageHeader>
      {studio.samples > 0 && (
        <Callout action={<RemoveSamplesButton />}>
          {plural(studio.samples, "design here is a sample", "designs here are samples")}.
        </Callout>
      )}
      {studio.jobs.map(({ id, done, total, test }) => (
        <Callout key={id}>
          {test
            ? `Version ${test.version} of ${test.slug} is being tested: ${done} of ${plural(total, "case")} done.`
            : `A job is running: ${done} of ${total} done.`}{" "}
          <Link href={test ? testPath(test, test.run) : `/jobs/${id}`} className="link">
            Watch it
          </Link>
        </Callout>
      ))}
      {kinds.map((kind) => (
        <StageCounts key={kind} kind={kind} counts={stages[kind]} />
      ))}
      <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
        <div className="flex min-w-0 flex-col gap-5">
          <QueueInBrief queue={studio.queue} />
          <BehindTargets targets={studio.targets} />
          <Shortlist
            title={isAnyHeld ? "Passed, not yet published" : "Ready to publish"}
            stage="ready"
            totals={countsOf("ready")}
            designs={studio.ready}
            empty="A version that passes its evaluation waits here."
          />
          <Shortlist
            title="Needs work"
            stage="needs-work"
            totals={countsOf("needs-work")}
            designs={studio.failed}
            empty="No evaluation has failed."
          />
          {studio.testing.length > 0 && (
            <Shortlist
              title="In testing"
              stage="testing"
              totals={countsOf("testing")}
              designs={studio.testing}
            />
          )}
          <Shortlist
            title="Recently edited"
            totals={totals}
            designs={studio.recent}
            empty="Nothing has been edited."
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
