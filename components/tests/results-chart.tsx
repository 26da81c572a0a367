import type { ReactNode } from "react";
import type { Column } from "@/lib/behaviour/results/grid";
import { Panel } from "../ui/panel";

const WIDTH = 280;
const BAR = { top: 16, height: 72, width: 20 };
const FLOOR = BAR.top + BAR.height;
const KEY = { Passed: "bg-good", Failed: "bg-bad", "No result": "bg-line" };

/** The share of each version's cases that pass and fail, the oldest on the left. */
export function ResultsChart({ columns }: { columns: readonly Column[] }): ReactNode {
  if (columns.length < 2 || columns.every(({ passRate }) => passRate === null)) return null;
  const bars = columns.toReversed();
  const told = bars.map(
    ({ version, passed, failed, total }) =>
      `Version ${version}: ${passed} of ${total} passed, ${failed} failed.`,
  );
  return (
    <Panel title="Over versions">
      <div className="flex flex-col items-center gap-2 p-3.5">
        <svg
          role="img"
          aria-label={told.join(" ")}
          viewBox={`0 0 ${WIDTH} ${FLOOR + 30}`}
          className="w-full max-w-xs fill-muted text-[10px]"
          textAnchor="middle"
        >
          {bars.map((column, at) => (
            <Bar key={column.version} column={column} x={((at + 0.5) * WIDTH) / bars.length} />
          ))}
          <line x2={WIDTH} y1={FLOOR} y2={FLOOR} className="stroke-edge" />
        </svg>
        <p aria-hidden className="flex gap-3 text-muted text-xs">
          {Object.entries(KEY).map(([word, paint]) => (
            <span key={word} className="flex items-center gap-1.5">
              <span className={`size-2 rounded-xs ${paint}`} /> {word}
            </span>
          ))}
        </p>
      </div>
    </Panel>
  );
}

function Bar({ column, x }: { column: Column; x: number }): ReactNode {
  const { version, isLive, passed, failed, total, passRate } = column;
  const unit = BAR.height / Math.max(total, 1);
  const part = (y: number, height: number, className: string) => (
    <rect x={-BAR.width / 2} width={BAR.width} y={y} height={height} className={className} />
  );
  return (
    <g transform={`translate(${x})`}>
      {part(BAR.top, BAR.height, "fill-line")}
      {part(BAR.top, failed * unit, "fill-bad")}
      {part(FLOOR - passed * unit, passed * unit, "fill-good")}
      {passRate !== null && <text y={BAR.top - 5}>{Math.floor((100 * passed) / total)}%</text>}
      <text y={FLOOR + 14} className="fill-ink">
        v{version}
      </text>
      {isLive && <text y={FLOOR + 26}>live</text>}
    </g>
  );
}
