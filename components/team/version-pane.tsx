import type { ReactNode } from "react";
import type { TeamContent } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import { TeamPane } from "./team-pane";

export function TeamVersionPane({ content }: { content: TeamContent }): ReactNode {
  return <TeamPane team={readTeam(content).team} content={content} />;
}
