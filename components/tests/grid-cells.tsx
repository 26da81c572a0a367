import type { ReactNode } from "react";
import type { Cell, Column } from "@/lib/behaviour/results/grid";
import { groundsOf } from "@/lib/release/judgement";
import { Badge } from "../ui/badge";
import { CASE_LOOKS } from "./status-mark";
import { TranscriptLink } from "./transcript-link";

const CHANGES = { regressed: "Regressed", fixed: "Fixed" };

export function ColumnHeading(column: Column): ReactNode {
  const { version, isLive, passed, total, passRate, evidence, model } = column;
  return (
    <th scope="col" className="min-w-28 px-2 py-2 font-normal text-muted">
      <span className="flex h-5 items-center gap-1.5 font-semibold text-ink">
        v{version} {isLive && <Badge tint="good">Live</Badge>}
      </span>
      <span className="block" title={model ?? undefined}>
        {passRate === null ? "Not tested" : `${passed} of ${total}`}
        {evidence !== "checks" && ` on ${groundsOf(column)}`}
      </span>
    </th>
  );
}

interface Props {
  cell: Cell | null;
  caseId: string;
  /** Which case and version, for those who meet the link apart from its table. */
  about: string;
}

export function GridCell({ cell, caseId, about }: Props): ReactNode {
  if (!cell) return <span className="sr-only">Not in this version</span>;
  if (cell.run === null) return <span className="px-1.5 text-muted text-xs">Not run</span>;
  const { Icon, tint, label } = CASE_LOOKS[cell.status];
  const word = cell.change ? CHANGES[cell.change] : cell.breach ? "Breach" : label;
  return (
    <TranscriptLink
      run={cell.run}
      caseId={caseId}
      aria-label={`${word}: ${about}`}
      title={cell.note || undefined}
      className="-my-0.5 flex w-fit rounded py-0.5 hover:underline"
    >
      <Badge tint={tint}>
        <Icon /> {word}
      </Badge>
    </TranscriptLink>
  );
}
