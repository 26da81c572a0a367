import type { ReactNode } from "react";
import type { TeamContent } from "@/lib/formats/content";
import type { Team } from "@/lib/team/team";
import { Part } from "../../team/form/part";
import { TeamSummary } from "../../team/summary/team-summary";
import { Page } from "../../ui/page";

export function LockedSummary({ team, content }: { team: Team; content: TeamContent }): ReactNode {
  return (
    <Page>
      <TeamSummary team={new Part(team, () => {})} content={content} isLocked />
    </Page>
  );
}
