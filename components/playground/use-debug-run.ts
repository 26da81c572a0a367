import { useEffect, useRef, useState } from "react";
import { advance, type DebugProgress, NO_PROGRESS } from "@/lib/behaviour/results/debug-progress";
import { useOpenDesign } from "../editor/draft-provider";
import { type Sample, streamDebugRun } from "./stream-debug-run";

export interface DebugRun {
  sample: Sample;
  status: "running" | "stopped" | "over";
  progress: DebugProgress;
  /** Why the studio refused it, or that the studio fell silent. */
  problem: string | null;
}

interface Controls {
  run: DebugRun | null;
  start: (sample: Sample) => Promise<void>;
  stop: () => void;
}

const UNSAVED = "Your latest edits are not saved yet. Try again once they are.";

/** One debug run at a time. Leaving the page stops it. */
export function useDebugRun(): Controls {
  const { design, autosave } = useOpenDesign();
  const [run, setRun] = useState<DebugRun | null>(null);
  const current = useRef<AbortController | null>(null);
  useEffect(() => () => current.current?.abort(), []);

  async function start(sample: Sample): Promise<void> {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    let progress = NO_PROGRESS;
    function show(status: DebugRun["status"], problem: string | null = null): void {
      if (!signal.aborted) setRun({ sample, status, progress, problem });
    }
    show("running");
    if (sample.version === undefined && !(await autosave.flush())) return show("over", UNSAVED);
    const problem = await streamDebugRun(
      design.slug,
      sample,
      (messages) => {
        progress = messages.reduce(advance, progress);
        show("running");
      },
      signal,
    );
    show("over", problem);
  }

  function stop(): void {
    current.current?.abort();
    setRun((before) => before && { ...before, status: "stopped" });
  }
  return { run, start, stop };
}
