import type { Metadata } from "next";
import { type ReactNode, Suspense } from "react";
import { load } from "@/components/door";
import { Analysis } from "@/components/evolution/analysis";
import { Clusters } from "@/components/evolution/clusters";
import { HistorySources } from "@/components/evolution/history-sources";
import { getAnalysis } from "@/lib/server/history/get-analysis";
import { listClusters } from "@/lib/server/history/list-clusters";
import { listHistory } from "@/lib/server/history/list-history";

export const metadata: Metadata = { title: "Evolution" };

export default async function EvolutionPage(): Promise<ReactNode> {
  const sources = await load(listHistory, {});
  return (
    <>
      <HistorySources sources={sources} />
      {sources.length > 0 && (
        <Suspense
          key={JSON.stringify(sources)}
          fallback={<p className="py-4 text-muted">Looking for work that no agent takes well…</p>}
        >
          <FoundClusters />
        </Suspense>
      )}
    </>
  );
}

async function FoundClusters(): Promise<ReactNode> {
  const { isAtHand, jobId } = await load(getAnalysis, {});
  if (!isAtHand) return <Analysis jobId={jobId} />;
  return <Clusters {...(await load(listClusters, {}))} />;
}
