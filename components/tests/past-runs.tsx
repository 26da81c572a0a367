import type { ReactNode } from "react";
import { testPath } from "@/lib/behaviour/results/test-path";
import type { PastRun } from "@/lib/server/test/get-test-results";
import type { ListedRun } from "@/lib/server/test/listed-run";
import { plural } from "@/lib/text/plural";
import { useOpenDesign } from "../editor/draft-provider";
import { Badge, type Tint } from "../ui/badge";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";
import { VERDICT_LOOKS } from "../versions/version-badges";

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

function Conclusion({ status, verdict }: PastRun): ReactNode {
  if (status !== "done") return <RunEnding status={status} />;
  if (verdict === null) return <Badge tint="warn">No verdict</Badge>;
  return <Badge tint={VERDICT_LOOKS[verdict].tint}>{VERDICT_LOOKS[verdict].label}</Badge>;
}

export function PastRuns({ runs, shown }: { runs: PastRun[]; shown?: number }): ReactNode {
  const { design } = useOpenDesign();
  if (runs.length === 0) return null;
  return (
    <Panel title="Past tests">
      <ul className="max-h-96 divide-y overflow-y-auto">
        {runs.map((run) => (
          <li key={run.id}>
            <Link
              href={testPath(design, run.id)}
              aria-current={run.id === shown || undefined}
              className="-outline-offset-2 block px-3.5 py-2 hover:bg-canvas aria-[current]:bg-sunken"
            >
              <span className="flex items-center gap-2">
                <span className="mr-auto font-medium">
                  Test {run.id}, v{run.version}
                </span>
                <Conclusion {...run} />
              </span>
              <span className="wrap-anywhere block text-muted text-xs">
                <TimeAgo at={run.createdAt} />,{" "}
                {run.cases > 0 && `${run.passed} of ${plural(run.cases, "case")} passed `}on{" "}
                {sourceOf(run)}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
