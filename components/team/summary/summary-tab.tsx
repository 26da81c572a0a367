"use client";

import type { ReactNode } from "react";
import { readTeam } from "@/lib/formats/team/team-content";
import { useContent } from "../../editor/use-content";
import { useIsLocked } from "../../editor/use-is-locked";
import { Markdown } from "../../preview/markdown";
import { Split, SplitScroller } from "../../ui/split";
import { TeamPane } from "../team-pane";
import { UnreadableTeam } from "../unreadable-team";
import { useTeam } from "../use-team";
import { TeamSummary } from "./team-summary";

export function SummaryTab(): ReactNode {
  const isLocked = useIsLocked();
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
            <TeamSummary team={team} content={content} isLocked={isLocked} />
          )}
        </SplitScroller>
      }
      right={<TeamPane team={team.value} content={content} />}
    />
  );
}
