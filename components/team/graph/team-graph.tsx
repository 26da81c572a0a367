"use client";

import { clsx } from "clsx";
import dynamic from "next/dynamic";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import type { Team } from "@/lib/team/team";
import { useStable } from "../../ui/use-stable";
import type { CanvasProps } from "./canvas";
import { graphOf } from "./graph-of";
import { GraphMarks, type Marks } from "./marks";
import type { Size } from "./trace-route";

const Canvas = dynamic(() => import("./canvas").then((m) => m.Canvas), { ssr: false });

interface Props extends Marks, Pick<CanvasProps, "onConnect"> {
  team: Team;
  className?: string;
}

/** The team as a graph, laid out again whenever its shape changes. */
export function TeamGraph({ team, className, onConnect, ...marks }: Props): ReactNode {
  const graph = useStable(useMemo(() => graphOf(team), [team]));
  const [frame, setFrame] = useState<Size | null>(null);
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() =>
      setFrame({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <section
      ref={measure}
      aria-label="Team graph"
      className={clsx(
        "relative bg-canvas contain-strict",
        className ?? "min-h-0 max-lg:h-96 lg:flex-1",
      )}
    >
      <GraphMarks value={useStable(marks)}>
        {frame && (
          <Canvas graph={graph} frame={frame} onSelect={marks.onSelect} onConnect={onConnect} />
        )}
      </GraphMarks>
    </section>
  );
}
