import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { TeamContent } from "@/lib/formats/content";
import type { Team } from "@/lib/team/team";
import { FigureFields } from "../form/discovery-fields";
import { discoveryOf } from "../form/discovery-of";
import type { Part } from "../form/part";
import { SummaryPanels } from "./summary-panels";

const FilesPanel = dynamic(() => import("./files-panel").then((m) => m.FilesPanel), { ssr: false });

interface Props {
  team: Part<Team>;
  content?: TeamContent;
  isLocked?: boolean;
  /** What stands after the roster. */
  children?: ReactNode;
}

/** The summary of a team that is being edited. */
export function TeamSummary({ team, content, isLocked, children }: Props): ReactNode {
  const figureFields = (
    <fieldset disabled={isLocked} className="flex flex-col gap-3 border-t bg-canvas p-3.5 text-xs">
      <FigureFields discovery={discoveryOf(team)} />
    </fieldset>
  );
  return (
    <>
      <SummaryPanels team={team.value} figureFields={figureFields}>
        {children}
      </SummaryPanels>
      <FilesPanel team={team.value} content={content} />
    </>
  );
}
