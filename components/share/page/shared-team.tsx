import { Network } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { TeamContent } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { Part } from "../../team/form/part";
import { TeamGraph } from "../../team/graph/team-graph";
import { parseSelection } from "../../team/parts";
import { CodeBlock } from "../../ui/code-block";
import { Page } from "../../ui/page";
import { useUrlText } from "../../ui/use-url-choice";
import { MemberList } from "./member-list";
import { Overview } from "./overview";
import type { SharedTab } from "./tabs-of";

const TeamResults = dynamic(() => import("./team-results").then((m) => m.TeamResults));
const DryRuns = dynamic(() => import("./dry-runs").then((m) => m.DryRuns));
const TeamSummary = dynamic(() =>
  import("../../team/summary/team-summary").then((m) => m.TeamSummary),
);

interface Props {
  page: SharedPage;
  content: TeamContent;
  tab: SharedTab;
}

export function SharedTeam({ page, content, tab }: Props): ReactNode {
  const [selected, select] = useUrlText("part");
  const { team, failure } = readTeam(content);
  const { description, mission, pattern, coordinator, members, workflows } = team;
  if (tab === "results") return <TeamResults page={page} content={content} />;
  if (failure) {
    return (
      <Overview page={page} content={content} lead="" failure={failure} facts={[]}>
        <CodeBlock title={content.files[0].path} text={content.files[0].text} />
      </Overview>
    );
  }
  if (tab === "dry-run") return <DryRuns team={team} />;
  if (tab === "summary") {
    return (
      <Page>
        <TeamSummary team={new Part(team, () => {})} content={content} isLocked />
      </Page>
    );
  }
  const handoffs = members.flatMap((member) => member.handoffs);
  return (
    <Overview
      page={page}
      content={content}
      lead={description || mission}
      picture={
        <TeamGraph
          team={team}
          selected={selected}
          onSelect={select}
          className="h-96 overflow-hidden rounded-lg border md:h-112"
        />
      }
      facts={[
        ["Mission", description && mission !== description && mission],
        ["Pattern", pattern],
        ["Coordinator", coordinator],
        ["Handoffs", String(handoffs.length)],
        ["Workflows", workflows.map(({ name }) => name).join(", ")],
      ]}
    >
      <MemberList members={members} chosen={parseSelection(selected).member} onSelect={select} />
    </Overview>
  );
}

export function TeamTitle({ content, slug }: { content: TeamContent; slug: string }): ReactNode {
  return (
    <>
      <Network aria-hidden="true" className="size-5 text-accent" />
      <bdi>{readTeam(content).team.name || slug}</bdi>
    </>
  );
}
