import type { ReactNode } from "react";
import { shortfallOf } from "@/lib/history/shortfall";
import type { ListedCluster } from "@/lib/server/history/list-clusters";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { ProposalForm } from "./proposal-form";
import { Signals } from "./signals";

export function ClusterDetail({ cluster }: { cluster: ListedCluster }): ReactNode {
  const mayEdit = useMe().may("edit");
  const { proposal, proposed, sentence, signals } = cluster;
  const shortfall = shortfallOf(signals);
  return (
    <div className="flex min-w-0 flex-col gap-5">
      <Panel title={cluster.title}>
        <p className="border-b px-3.5 py-2.5 text-muted">{whyListed(cluster)}</p>
        <Signals signals={signals} />
      </Panel>
      {proposed && (
        <Callout tone="good" action={<ButtonLink href={`/agents/${proposed}`}>Open it</ButtonLink>}>
          This role has been proposed, as <code>{proposed}</code>.
        </Callout>
      )}
      {!proposed && shortfall && (
        <Callout
          tone="warn"
          action={
            mayEdit && (
              <ButtonLink href={`/agents/new?job=${encodeURIComponent(sentence)}`}>
                Design it yourself
              </ButtonLink>
            )
          }
        >
          <p className="font-medium">History does not support this role yet.</p>
          <p>{shortfall} A role that a person asks for needs no history.</p>
        </Callout>
      )}
      {!proposed && proposal && mayEdit && <ProposalForm cluster={cluster} proposal={proposal} />}
    </div>
  );
}

function whyListed({ entries, gaps }: ListedCluster): string {
  const reasons = [
    gaps.noted > 0 && plural(gaps.noted, "has a gap note", "have a gap note"),
    gaps.nobody > 0 && plural(gaps.nobody, "would go to nobody", "would go to nobody"),
    gaps.weak > 0 && plural(gaps.weak, "fits its agent weakly", "fit their agent weakly"),
    gaps.generalist > 0 && `${gaps.generalist} went to a generalist or an agent that is not live`,
  ].filter((reason) => reason !== false);
  return `Of ${plural(entries, "entry", "entries")}, ${new Intl.ListFormat("en-GB").format(reasons)}.`;
}
