import Link from "next/link";
import type { ReactNode } from "react";
import { testPath } from "@/lib/behaviour/results/test-path";
import type { ListedRun } from "@/lib/server/test/listed-run";
import { plural } from "@/lib/text/plural";
import { useOpenDesign } from "../editor/draft-provider";
import { Badge, type Tint } from "../ui/badge";
import { Panel } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";

/** How the job ended, which says nothing of whether it passed. */
const ENDINGS: Record<ListedRun["status"], { label: string; tint: Tint } | null> = {
  done: null,
  running: { label: "Running", tint: "accent" },
  cancelled: { label: "Cancelled", tint: "neutral" },
  interrupted: { label: "Interrupted", tint: "warn" },
  failed: { label: "Broke down", tint: "warn" },
};

export function RunEnding({ status }: Pick<ListedRun, "status">): ReactNode {
  const ending = ENDINGS[status];
  return ending && <Badge tint={ending.tint}>{ending.label}</Badge>;
}

export function sourceOf({ source, model }: ListedRun): string {
  return source === "model" ? (model ?? "the model") : "recorded output";
}

export function PastRuns({ runs, shown }: { runs: ListedRun[]; shown?: number }): ReactNode {
  const { design } = useOpenDesign();
  if (runs.length === 0) return null;
  return (
    <Panel title="Past tests">
      <ul className="max-h-96 divide-y overflow-y-auto">
        {runs.map((run) => (
          <li key={run.id}>
            <Link
              href={testPath(design, run.id)}
              prefetch={false}
              aria-current={run.id === shown || undefined}
              className="-outline-offset-2 block px-3.5 py-2 hover:bg-canvas aria-[current]:bg-sunken"
            >
              <span className="flex items-center gap-2">
                <span className="mr-auto font-medium">
                  Test {run.id}, v{run.version}
                </span>
                <RunEnding status={run.status} />
                <TimeAgo at={run.createdAt} />
              </span>
              <span className="block truncate text-muted text-xs">
                {plural(run.total, "case")} on {sourceOf(run)}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
