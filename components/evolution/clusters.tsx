"use client";

import { clsx } from "clsx";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { ClusterList, ListedCluster } from "@/lib/server/history/list-clusters";
import { plural } from "@/lib/text/plural";
import { MethodNote } from "../router/method-note";
import { Badge } from "../ui/badge";
import { EmptyState } from "../ui/page";
import { Panel } from "../ui/panel";
import { useUrlText } from "../ui/use-url-choice";
import { ClusterDetail } from "./cluster-detail";

export function Clusters({ clusters, unserved, leftOut, method }: ClusterList): ReactNode {
  const [chosen, choose] = useUrlText("cluster");
  const current = clusters.find(({ id }) => String(id) === chosen) ?? clusters[0];
  if (!current) {
    const text =
      unserved === 0
        ? "Every entry has a live agent that takes it well."
        : `No agent is a good fit for ${plural(unserved, "entry", "entries")}, but no one kind of work recurs without an owner.`;
    return (
      <>
        <EmptyState icon={CircleCheck} title="No role is missing" text={text} />
        <MethodNote method={method} />
      </>
    );
  }
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[20rem_minmax(0,1fr)]">
      <div className="flex min-w-0 flex-col gap-2">
        <Panel title="Work that no agent takes well">
          <ul className="max-h-64 divide-y overflow-y-auto lg:max-h-[70dvh]">
            {clusters.map((cluster) => (
              <li key={cluster.id}>
                <button
                  type="button"
                  aria-current={cluster === current}
                  onClick={() => choose(String(cluster.id))}
                  className={clsx(
                    "-outline-offset-2 flex w-full items-center gap-2 px-3.5 py-2 text-left",
                    cluster === current ? "bg-accent/5" : "hover:bg-canvas",
                  )}
                >
                  <span className="min-w-0 flex-1">
                    <span className="block truncate font-medium">{cluster.title}</span>
                    <span className="text-muted text-xs">
                      {plural(cluster.entries, "entry", "entries")}
                    </span>
                  </span>
                  <Standing {...cluster} />
                </button>
              </li>
            ))}
          </ul>
        </Panel>
        {leftOut > 0 && (
          <p className="text-muted text-xs">Not measured: {plural(leftOut, "smaller cluster")}.</p>
        )}
        <MethodNote method={method} />
      </div>
      <ClusterDetail key={current.id} cluster={current} />
    </div>
  );
}

function Standing({ signals, proposed }: ListedCluster): ReactNode {
  if (proposed) return <Badge tint="accent">Proposed</Badge>;
  const holding = signals.filter(({ holds }) => holds).length;
  return (
    <Badge tint={holding === signals.length ? "good" : "neutral"}>
      {holding} of {signals.length} signals
    </Badge>
  );
}
