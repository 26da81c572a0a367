import type { ReactNode } from "react";
import { loadFigures } from "@/lib/team/dry-run/load-figures";
import type { Team } from "@/lib/team/team";
import { Panel, PanelNote } from "../../ui/panel";
import { Figures } from "../summary/figures";

export function LoadPanel({ team }: { team: Team }): ReactNode {
  const load = loadFigures(team);
  return (
    <Panel title="Load test">
      {load ? (
        <Figures figures={load.figures} />
      ) : (
        <PanelNote>
          Say how often the process runs, under Discovery answers, and the figures follow from that.
        </PanelNote>
      )}
    </Panel>
  );
}
