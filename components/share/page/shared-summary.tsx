import type { ReactNode } from "react";
import type { TeamContent } from "@/lib/formats/content";
import { TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { convertTeam } from "@/lib/formats/team/convert-team";
import type { Team } from "@/lib/team/team";
import { fileTree } from "../../team/summary/file-tree";
import { FileTreePanel } from "../../team/summary/file-tree-panel";
import { SummaryPanels } from "../../team/summary/summary-panels";
import { Page } from "../../ui/page";

export function SharedSummary({ team, content }: { team: Team; content: TeamContent }): ReactNode {
  const trees = TEAM_FORMAT_IDS.map((format) => [
    format,
    fileTree(convertTeam(content, format).files.map(({ path }) => path)),
  ]);
  return (
    <Page>
      <SummaryPanels team={team} />
      <FileTreePanel native={content.format} trees={Object.fromEntries(trees)} />
    </Page>
  );
}
