import { type Edge, EdgeLabelRenderer, type EdgeProps } from "@xyflow/react";
import { clsx } from "clsx";
import { type ReactNode, use } from "react";
import type { GraphEdge } from "./graph-of";
import type { Route } from "./lay-out";
import { type Emphasis, emphasisOf, FRAMES, GraphMarks } from "./marks";

export type HandoffEdgeType = Edge<{ edge: GraphEdge; route: Route }, "handoff">;

const INKS: Record<Emphasis, string> = {
  current: "text-accent [stroke-width:2.25]",
  passed: "text-accent [stroke-width:1.5]",
  faded: "text-edge",
  error: "text-bad",
  warning: "text-warn",
  plain: "text-muted",
};

export function HandoffEdge({ id, data }: EdgeProps<HandoffEdgeType>): ReactNode {
  const marks = use(GraphMarks);
  if (!data) return null;
  const { edge, route } = data;
  const { x, y, width, height } = route.label;
  const emphasis = emphasisOf(id, marks);
  const Label = marks.onSelect ? "button" : "div";
  return (
    <>
      <g
        className={clsx(
          "stroke-current",
          INKS[edge.isReturn && emphasis === "plain" ? "faded" : emphasis],
        )}
      >
        <path
          d={route.line}
          fill="none"
          strokeDasharray={edge.kind === "handoff" ? undefined : "4 4"}
        />
        <path d={route.arrow} className="fill-current" />
      </g>
      <path d={route.line} fill="none" stroke="transparent" strokeWidth={14} />
      {edge.label && (
        <EdgeLabelRenderer>
          <Label
            {...(marks.onSelect && {
              type: "button",
              "aria-label": edge.spoken,
              "aria-pressed": marks.selected === id,
              onClick: () => marks.onSelect?.(edge.part),
            })}
            title={edge.label}
            style={{
              width,
              height,
              transform: `translate(${x - width / 2}px, ${y - height / 2}px)`,
            }}
            className={clsx(
              "nopan pointer-events-auto absolute flex items-center justify-center rounded border px-1",
              edge.isReturn ? "bg-canvas" : "bg-surface",
              "text-center text-[11px]/[15px]",
              edge.isReturn && emphasis === "plain"
                ? "border-transparent text-muted"
                : FRAMES[emphasis],
            )}
          >
            <span className={edge.isReturn ? "w-full truncate" : "wrap-anywhere line-clamp-4"}>
              {edge.label}
            </span>
          </Label>
        </EdgeLabelRenderer>
      )}
    </>
  );
}
