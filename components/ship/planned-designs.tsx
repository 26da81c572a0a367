import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { tellingLosses } from "@/lib/formats/studio-only";
import type { DesignPlan, Plan, ShipRequest } from "@/lib/ship/plan";
import { countFiles, filesOf } from "@/lib/ship/plan-summary";
import { plural } from "@/lib/text/plural";
import { LossList } from "../export/loss-list";
import { Badge } from "../ui/badge";
import { Sentence } from "../ui/sentence";
import { Disclosure } from "./disclosure";
import { FileChanges } from "./file-changes";
import { describeMove } from "./plan-words";
import { planPartQuery } from "./queries";
import { ShortList } from "./short-list";

interface Props {
  plan: Plan;
  request: ShipRequest;
}

export function PlannedDesigns({ plan, request }: Props): ReactNode {
  const isAlone = plan.designs.length === 1;
  const designs = plan.designs
    .filter(({ refused }) => !refused)
    .toSorted((a, b) => Number(a.change === "unchanged") - Number(b.change === "unchanged"));
  return (
    <ShortList
      label="Designs"
      items={designs}
      first={20}
      className="divide-y overflow-hidden rounded-lg border empty:hidden"
    >
      {(design) => (
        <li key={design.slug}>
          <Disclosure
            startsOpen={isAlone}
            className="px-3 py-2"
            summary={<DesignLine {...design} />}
          >
            <div className="flex flex-col gap-3 border-t px-3.5 py-2.5">
              {isAlone ? (
                <HostPlans {...design} />
              ) : (
                <FetchedHostPlans plan={plan} request={request} slug={design.slug} />
              )}
            </div>
          </Disclosure>
        </li>
      )}
    </ShortList>
  );
}

function DesignLine(design: DesignPlan): ReactNode {
  const losses = tellingLosses(design.hosts.flatMap((host) => host.losses)).length;
  return (
    <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
      <span className="wrap-anywhere font-medium">{design.slug}</span>
      <span className="text-muted text-xs">{describeMove(design)}</span>
      {design.isTesting && <Badge tint="warn">In testing</Badge>}
      <span className="text-muted text-xs sm:ml-auto">
        {countFiles(filesOf(design))}
        {losses > 0 && ` · ${plural(losses, "loss", "losses")}`}
      </span>
    </span>
  );
}

function FetchedHostPlans({ plan, request, slug }: Props & { slug: string }): ReactNode {
  const { data: design, error } = useQuery(planPartQuery(plan.target.name, request, slug));
  if (design) return <HostPlans {...design} />;
  return (
    <p className="text-muted text-xs">
      {error ? <Sentence text={error.message} /> : "Reading its files…"}
    </p>
  );
}

function HostPlans({ hosts, change }: DesignPlan): ReactNode {
  const hasOneFile = hosts.flatMap(({ files }) => files).length === 1;
  return hosts.map(({ format, files, losses }) => (
    <div key={format} className="flex flex-col gap-1">
      <p className="flex justify-between gap-3 text-xs">
        <span className="font-semibold">{FORMAT_LABELS[format]}</span>
        {losses.length === 0 && change !== "uninstall" && (
          <span className="text-good">Nothing lost</span>
        )}
      </p>
      <FileChanges
        label={`${FORMAT_LABELS[format]} files`}
        files={files}
        opensChanges={hasOneFile}
      />
      <LossList losses={losses} />
    </div>
  ));
}
