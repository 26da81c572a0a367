import { Background, Panel, ReactFlow, ReactFlowProvider, useReactFlow } from "@xyflow/react";
import { Maximize, Minus, Plus } from "lucide-react";
import { memo, type ReactNode, useCallback, useEffect, useMemo } from "react";
import { Button } from "../../ui/button";
import type { Graph } from "./graph-of";
import { HandoffEdge, type HandoffEdgeType } from "./handoff-edge";
import { layOut, NODE_SIZE } from "./lay-out";
import { MemberNode, type MemberNodeType } from "./member-node";
import type { Size } from "./trace-route";

const NODE_TYPES = { member: MemberNode };
const EDGE_TYPES = { handoff: HandoffEdge };
const MARGIN = 20;
const LARGEST_FIT = 1.1;
const SMALLEST_ZOOM = 0.05;

export interface CanvasProps {
  graph: Graph;
  frame: Size;
  onSelect?: (part: string) => void;
  /** With the ids of two nodes. */
  onConnect?: (source: string, target: string) => void;
}

export const Canvas = memo(function Canvas(props: CanvasProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Flow {...props} />
    </ReactFlowProvider>
  );
});

function Flow({ graph, frame, onSelect, onConnect }: CanvasProps): ReactNode {
  const flow = useReactFlow();
  const layout = useMemo(() => layOut(graph, frame), [graph, frame]);
  const nodes = useMemo(
    () =>
      graph.nodes.map(
        (node): MemberNodeType => ({
          id: node.id,
          type: "member",
          position: layout.corners.get(node.id) ?? { x: 0, y: 0 },
          ...NODE_SIZE,
          measured: NODE_SIZE,
          connectable: onConnect !== undefined && node.roleType !== null,
          data: { node, isUpright: layout.isUpright },
        }),
      ),
    [graph, layout, onConnect],
  );
  const edges = useMemo(
    () =>
      graph.edges.flatMap((edge): HandoffEdgeType[] => {
        const { id, source, target } = edge;
        const route = layout.routes.get(id);
        const domAttributes = { "aria-hidden": true };
        return route
          ? [{ id, source, target, type: "handoff", domAttributes, data: { edge, route } }]
          : [];
      }),
    [graph, layout],
  );

  const { width, height } = layout;
  const fitted = useMemo(() => fit({ width, height }, frame), [width, height, frame]);
  const showAll = useCallback(() => void flow.setViewport(fitted), [flow, fitted]);
  useEffect(showAll, [showAll]);

  return (
    <ReactFlow
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      defaultViewport={fitted}
      minZoom={SMALLEST_ZOOM}
      // Members and conditions are real buttons, so the library's own selection is not needed.
      nodesDraggable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      disableKeyboardA11y
      deleteKeyCode={null}
      panActivationKeyCode={null}
      zoomOnScroll={false}
      zoomOnDoubleClick={false}
      preventScrolling={false}
      connectionRadius={NODE_SIZE.width}
      isValidConnection={({ source, target }) => source !== target}
      onConnect={({ source, target }) => onConnect?.(source, target)}
      onEdgeClick={(_event, { data }) => data && onSelect?.(data.edge.part)}
      onPaneClick={() => onSelect?.("")}
    >
      <Background />
      <Panel position="bottom-left" className="!m-2 flex rounded-md border bg-surface">
        <Button tone="quiet" size="icon" aria-label="Zoom in" onClick={() => flow.zoomIn()}>
          <Plus />
        </Button>
        <Button tone="quiet" size="icon" aria-label="Zoom out" onClick={() => flow.zoomOut()}>
          <Minus />
        </Button>
        <Button tone="quiet" size="icon" aria-label="Show the whole team" onClick={showAll}>
          <Maximize />
        </Button>
      </Panel>
    </ReactFlow>
  );
}

function fit(drawing: Size, frame: Size): { x: number; y: number; zoom: number } {
  const room = (side: keyof Size) => (frame[side] - 2 * MARGIN) / drawing[side];
  const zoom = Math.max(SMALLEST_ZOOM, Math.min(LARGEST_FIT, room("width"), room("height")));
  const centre = (side: keyof Size) => (frame[side] - drawing[side] * zoom) / 2;
  return { x: centre("width"), y: centre("height"), zoom };
}
