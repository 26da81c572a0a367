import type { ReactNode } from "react";
import type { Team } from "@/lib/team/team";
import { TeamGraph } from "../../team/graph/team-graph";
import { useUrlText } from "../../ui/use-url-choice";

export function TeamPicture({ team }: { team: Team }): ReactNode {
  const [selected, select] = useUrlText("part");
  return (
    <TeamGraph
      team={team}
      selected={selected}
      onSelect={select}
      className="h-96 overflow-hidden rounded-lg border md:h-112"
    />
  );
}
