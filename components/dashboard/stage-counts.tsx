import type { ReactNode } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import { STAGES, type Stage } from "@/lib/release/stage";
import { StageBadge } from "../design/stage-badge";
import { libraryUrl } from "../library/library-url";
import { Link } from "../ui/link";

interface Props {
  kind: DesignKind;
  counts: Record<Stage, number>;
}

export function StageCounts({ kind, counts }: Props): ReactNode {
  return (
    <nav
      aria-label={`Stages of ${kind}s`}
      className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line sm:grid-cols-5"
    >
      {STAGES.map((stage) => (
        <Link
          key={stage}
          href={libraryUrl({ kind }, { stage })}
          className="-outline-offset-2 flex flex-col items-start gap-1.5 bg-surface p-3.5 hover:bg-canvas max-sm:last:col-span-2"
        >
          <StageBadge stage={stage} />
          <span className="text-muted">
            <span className="font-semibold text-ink text-xl tabular-nums tracking-tight">
              {counts[stage].toLocaleString("en")}
            </span>{" "}
            {counts[stage] === 1 ? kind : `${kind}s`}
          </span>
        </Link>
      ))}
    </nav>
  );
}
