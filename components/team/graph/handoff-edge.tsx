import { type Edge, EdgeLabelRenderer, type EdgeProps } from "@xyflow/react";
import { clsx } from "clsx";
import { type ReactNode, use } from "react";
import type { GraphEdge } from "./graph-of";
import type { Point, Route } from "./lay-out";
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
  const line = curveThrough(route.points);
  return (
    <>
      <g className={clsx("stroke-current", INKS[emphasis])}>
        <path d={line} fill="none" strokeDasharray={edge.kind === "handoff" ? undefined : "4 4"} />
        <path d="M0 0L-7 -3.5V3.5Z" transform={atEndOf(route.points)} className="fill-current" />
      </g>
      <path d={line} fill="none" stroke="transparent" strokeWidth={14} />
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
              "nopan pointer-events-auto absolute grid place-items-center rounded border bg-surface px-1",
              "text-center font-mono text-[11px]/[15px]",
              FRAMES[emphasis],
            )}
          >
            <span className="wrap-anywhere line-clamp-3">{edge.label}</span>
          </Label>
        </EdgeLabelRenderer>
      )}
    </>
  );
}

/** Rounds each bend of the route, from the middle of one stretch to the middle of the next. */
function curveThrough(points: readonly Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${x} ${y}`;
      return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
    })
    .join("");
}

function atEndOf(points: readonly Point[]): string {
  const [from = { x: 0, y: 0 }, to = from] = points.slice(-2);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return `translate(${to.x} ${to.y}) rotate(${degrees})`;
}
