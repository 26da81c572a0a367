import type { ReactNode } from "react";
import type { TeamContent } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { titleOf } from "@/lib/team/titles";
import { PATTERN_MEANINGS } from "@/lib/team/vocabulary";
import { CodeBlock } from "../../ui/code-block";
import { DryRuns, TeamPicture } from "./lazy-views";
import { MemberList } from "./member-list";
import { Overview } from "./overview";
import { SharedSummary } from "./shared-summary";
import type { SharedTab } from "./tabs-of";

interface Props {
  page: SharedPage;
  content: TeamContent;
  tab: SharedTab;
}

export function SharedTeam({ page, content, tab }: Props): ReactNode {
  const { team, failure } = readTeam(content);
  const { description, mission, pattern, coordinator, members, workflows } = team;
  if (failure) {
    return (
      <Overview page={page} lead="" failure={failure} facts={[]}>
        <CodeBlock title={content.files[0].path} text={content.files[0].text} />
      </Overview>
    );
  }
  if (tab === "dry-run") return <DryRuns team={team} />;
  if (tab === "summary") return <SharedSummary team={team} content={content} />;
  const handoffs = members.flatMap((member) => member.handoffs);
  return (
    <Overview
      page={page}
      lead={description || mission}
      picture={<TeamPicture team={team} />}
      facts={[
        ["Mission", description && mission !== description && mission],
        ["Pattern", `${pattern}: ${PATTERN_MEANINGS[pattern]}`],
        ["Coordinator", coordinator && titleOf(team, coordinator)],
        ["Handoffs", String(handoffs.length)],
        ["Workflows", workflows.map(({ name }) => name).join(", ")],
      ]}
    >
      <MemberList members={members} />
    </Overview>
  );
}
