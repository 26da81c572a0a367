import type { Team } from "../team";
import { type Cast, castOf } from "./cast";
import { drawEscalations } from "./draw-escalations";
import { drawRouting } from "./draw-routing";
import { drawStates } from "./draw-states";
import { drawTalks } from "./draw-talks";
import type { DiagramId } from "./words";

export interface Diagram {
  id: DiagramId;
  title: string;
  mermaid: string;
}

const DRAWINGS: readonly [DiagramId, (cast: Cast) => string][] = [
  ["talks", drawTalks],
  ["states", drawStates],
  ["routing", drawRouting],
  ["escalations", drawEscalations],
];

/** Any team can be drawn, however unfinished. */
export function diagramsOf(team: Team): Diagram[] {
  const cast = castOf(team);
  return DRAWINGS.map(([id, draw]) => ({ id, title: cast.words.titles[id], mermaid: draw(cast) }));
}
