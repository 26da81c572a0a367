import dagre from "@dagrejs/dagre";
import type { Graph } from "./graph-of";
import { type Box, type Point, type Size, traceRoute } from "./trace-route";

export interface Route {
  /** SVG paths. */
  line: string;
  arrow: string;
  label: Box;
}

export interface Layout extends Size {
  isUpright: boolean;
  /** Top left corners. */
  corners: Map<string, Point>;
  routes: Map<string, Route>;
}

export const NODE_SIZE: Size = { width: 184, height: 54 };

const LABEL = { characterWidth: 6, lineHeight: 15, padding: 14, columns: 32, mostLines: 4 };

/** Top to bottom or left to right, whichever lets the graph be drawn larger in the frame. */
export function layOut(graph: Graph, frame: Size): Layout {
  const [upright, sideways] = [arrange(graph, true), arrange(graph, false)];
  const scale = ({ width, height }: Size) =>
    Math.min(1, frame.width / width, frame.height / height);
  return scale(upright) >= scale(sideways) ? upright : sideways;
}

function arrange({ nodes, edges }: Graph, isUpright: boolean): Layout {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: isUpright ? "TB" : "LR", nodesep: 24, edgesep: 10, ranksep: 96 });
  for (const { id } of nodes) graph.setNode(id, { ...NODE_SIZE });
  for (const { id, source, target, label, isReturn } of edges) {
    graph.setEdge(
      source,
      target,
      { ...labelSize(label, isReturn ? 1 : LABEL.mostLines), labelpos: "c" },
      id,
    );
  }
  dagre.layout(graph);

  const corners = nodes.map(({ id }): [string, Point] => {
    const { x, y } = graph.node(id);
    return [id, { x: x - NODE_SIZE.width / 2, y: y - NODE_SIZE.height / 2 }];
  });
  const routes = edges.map(({ id, source, target }): [string, Route] => {
    const { points, x = 0, y = 0, width, height } = graph.edge(source, target, id);
    const label = { x, y, width, height };
    const ends = [graph.node(source), graph.node(target)] as const;
    return [id, { ...traceRoute(ends, points.slice(1, -1), label, isUpright), label }];
  });
  const { width, height } = graph.graph();
  const size = nodes.length > 0 ? { width, height } : NODE_SIZE;
  return { ...size, isUpright, corners: new Map(corners), routes: new Map(routes) };
}

/** By a generous width for a letter, and twice that for an East Asian character. */
function labelSize(label: string, mostLines: number): Size {
  if (label === "") return { width: 0, height: 0 };
  const columnsOf = (text: string) => text.replace(/[\u2e80-\uffef]/g, "xx").length;
  const lines = [0];
  for (const columns of label.split(/\s+/).map(columnsOf)) {
    const used = lines.pop() ?? 0;
    const joined = used === 0 ? columns : used + 1 + columns;
    if (joined <= LABEL.columns) lines.push(joined);
    else lines.push(...(used > 0 ? [used] : []), ...spread(columns));
  }
  return {
    width: Math.max(...lines) * LABEL.characterWidth + LABEL.padding,
    height: Math.min(lines.length, mostLines) * LABEL.lineHeight + 9,
  };
}

/** The lines that one word fills. */
function spread(columns: number): number[] {
  const count = Math.ceil(columns / LABEL.columns);
  return Array.from({ length: count }, (_, at) =>
    Math.min(LABEL.columns, columns - at * LABEL.columns),
  );
}
