import { Radar } from "lucide-react";
import type { ReactNode } from "react";
import { getRosterMap } from "@/lib/server/roster/get-roster-map";
import { IfMay } from "../account/me";
import { RosterCost } from "../dashboard/roster-cost";
import { load } from "../door";
import { ButtonLink } from "../ui/button";
import { EmptyState } from "../ui/page";
import { Loners } from "./loners";
import { OverlapMap } from "./overlap-map";
import { PairList } from "./pair-list";
import { PromptBox } from "./prompt-box";

export async function RosterPage(): Promise<ReactNode> {
  const { cost, loners, ...map } = await load(getRosterMap, {});
  if (map.agents === 0) return <EmptyRoster />;
  return (
    <>
      <PromptBox />
      <OverlapMap {...map} />
      <div className="grid items-start gap-5 md:grid-cols-2">
        <RosterCost {...cost} />
        <Loners loners={loners} agents={map.agents} />
      </div>
      {map.pairs > 0 && <PairList />}
    </>
  );
}

function EmptyRoster(): ReactNode {
  return (
    <EmptyState
      icon={Radar}
      title="No agent is live yet"
      text="An agent joins the roster when a version of it is published, or when an owner imports it as already in use. This page then shows who overlaps whom, and who would get a prompt."
    >
      <IfMay to="edit">
        <ButtonLink href="/import" tone="primary">
          Import yours
        </ButtonLink>
        <ButtonLink href="/agents/new">Design an agent</ButtonLink>
      </IfMay>
      <ButtonLink href="/agents">See the drafts</ButtonLink>
    </EmptyState>
  );
}
