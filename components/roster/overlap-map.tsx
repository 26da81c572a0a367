"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { RouterMethod } from "@/lib/routing/router";
import type { MapCluster } from "@/lib/server/roster/get-roster-map";
import { plural } from "@/lib/text/plural";
import { MethodNote } from "../router/method-note";
import { Button } from "../ui/button";
import { Panel, PanelNote } from "../ui/panel";
import { ClusterFigure } from "./cluster-figure";
import { overlapsQuery } from "./queries";
import { SEVERE } from "./score";
import { SelectionBar } from "./selection-bar";
import { useRosterView } from "./use-roster-view";

const AT_FIRST = 9;
const MORE = 30;

interface Props {
  method: RouterMethod;
  agents: number;
  pairs: number;
  clusters: readonly MapCluster[];
}

export function OverlapMap({ method, agents, pairs, clusters }: Props): ReactNode {
  const [view] = useRosterView();
  const [limit, setLimit] = useState(AT_FIRST);
  const { data, isPlaceholderData } = useQuery({ ...overlapsQuery(view), enabled: pairs > 0 });
  const involved = new Set(isPlaceholderData ? [] : data?.involved).add(view.agent);
  const nodes = clusters.flatMap((cluster) => cluster.nodes);
  const chosen = nodes.find(({ slug }) => slug === view.agent);
  const shown = clusters.filter(
    (cluster, index) => index < limit || cluster.nodes.some(({ slug }) => involved.has(slug)),
  );
  const hidden = clusters.length - shown.length;

  return (
    <div className="flex flex-col gap-2">
      <Panel
        title="Who overlaps whom"
        aside={`${nodes.length.toLocaleString("en")} of ${plural(agents, "agent")}`}
      >
        {pairs === 0 ? (
          <PanelNote>No two agents claim the same work.</PanelNote>
        ) : (
          <div className="flex flex-col items-center p-2">
            <div className="w-full columns-[19.5rem] gap-2">
              {shown.map((cluster) => (
                <ClusterFigure
                  key={cluster.nodes[0]?.slug}
                  cluster={cluster}
                  involved={chosen ? involved : null}
                />
              ))}
            </div>
            {hidden > 0 && (
              <Button size="small" className="mb-1" onClick={() => setLimit(limit + MORE)}>
                Show {hidden > MORE ? `${MORE} of ` : ""}
                {plural(hidden, "milder cluster")}
              </Button>
            )}
          </div>
        )}
        <div className="flex flex-wrap justify-between gap-x-6 gap-y-1 border-t px-3.5 py-2">
          {pairs > 0 && (
            <p className="text-muted text-xs">
              A thicker line is a worse overlap, red from {SEVERE}. A ring marks an agent with more
              in other clusters.
            </p>
          )}
          <MethodNote method={method} />
        </div>
      </Panel>
      {chosen && (
        <SelectionBar agent={chosen} other={nodes.find(({ slug }) => slug === view.with)} />
      )}
    </div>
  );
}
