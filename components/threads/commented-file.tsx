import { dequal } from "dequal";
import { type ReactNode, useMemo } from "react";
import { plural } from "@/lib/text/plural";
import { DiffLines } from "../diff/diff-lines";
import { diffRows } from "../diff/diff-rows";
import type { LineChoice } from "../diff/line-choice";
import type { FilePair } from "../diff/pair-files";
import { SAME_WORDS, Tally } from "../diff/text-diff";
import { Panel, PanelNote } from "../ui/panel";
import type { Placed } from "./placed";

interface Props {
  pair: FilePair;
  /** Left out where nothing is compared. */
  labels: readonly [string, string] | undefined;
  unfolded: number;
  placed: readonly Placed[];
  onChoose: ((lines: LineChoice) => void) | undefined;
}

export function CommentedFile({ pair, labels, unfolded, placed, onChoose }: Props): ReactNode {
  const { title, old, current } = pair;
  const [before, after] = [old?.text ?? "", current?.text ?? ""];
  const rows = useMemo(() => diffRows(before, after), [before, after]);
  const isChanged = rows.some(({ kind }) => kind === "changed");
  const notes = placed.flatMap(({ place, side, ...note }) =>
    place.kind === "lines" && place.file === (side === "left" ? old : current)
      ? { ...note, lines: { side, ...place.range } }
      : [],
  );
  const chosen = notes.find(({ isUnsent }) => isUnsent)?.lines ?? null;
  const quiet = labels ? "Unchanged" : plural(rows.length, "line");
  return (
    <Panel title={title} aside={isChanged ? <Tally rows={rows} /> : dequal(old, current) && quiet}>
      {rows.length === 0 && <PanelNote>This file is empty.</PanelNote>}
      {rows.length > 0 &&
        !isChanged &&
        (before !== after || old?.encoding !== current?.encoding) && (
          <PanelNote>{SAME_WORDS}</PanelNote>
        )}
      <DiffLines
        rows={rows}
        columns={isChanged ? labels : undefined}
        unfolded={unfolded}
        notes={notes}
        choosing={onChoose && { chosen, onChoose }}
      />
    </Panel>
  );
}
