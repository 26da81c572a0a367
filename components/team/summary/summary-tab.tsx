"use client";

import type { ReactNode } from "react";
import { readTeam } from "@/lib/formats/team/team-content";
import { useOpenDesign } from "../../editor/draft-provider";
import { useContent } from "../../editor/use-content";
import { Markdown } from "../../preview/markdown";
import { Split, SplitScroller } from "../../ui/split";
import { TeamPane } from "../team-pane";
import { UnreadableTeam } from "../unreadable-team";
import { useTeam } from "../use-team";
import { TeamSummary } from "./team-summary";

export function SummaryTab(): ReactNode {
  const { design } = useOpenDesign();
  const content = useContent("team");
  const { failure } = readTeam(content);
  const team = useTeam();
  const { mission, description } = team.value;
  return (
    <Split
      left={
        <SplitScroller>
          <h2 className="sr-only">Summary</h2>
          <Markdown text={mission || description} />
          {failure ? (
            <UnreadableTeam failure={failure} />
          ) : (
            <TeamSummary team={team} content={content} isLocked={design.archived} />
          )}
        </SplitScroller>
      }
      right={<TeamPane team={team.value} content={content} />}
    />
  );
}
