"use client";

import { type ReactNode, useMemo } from "react";
import { Panel, PanelNote } from "../ui/panel";
import { DiffLines } from "./diff-lines";
import { type DiffRow, diffRows } from "./diff-rows";

export const SAME_WORDS = "The words are the same. Only the line ends or the encoding differ.";

interface Props {
  title: string;
  before: string;
  after: string;
  labels: readonly [string, string];
}

export function TextDiff({ title, before, after, labels }: Props): ReactNode {
  const rows = useMemo(() => diffRows(before, after), [before, after]);
  const isChanged = rows.some(({ kind }) => kind === "changed");
  return (
    <Panel title={title} aside={isChanged && <Tally rows={rows} />}>
      {isChanged ? <DiffLines rows={rows} columns={labels} /> : <PanelNote>{SAME_WORDS}</PanelNote>}
    </Panel>
  );
}

export function Tally({ rows }: { rows: readonly DiffRow[] }): ReactNode {
  const changed = rows.filter(({ kind }) => kind === "changed");
  return (
    <>
      <span className="text-bad">−{changed.filter(({ left }) => left).length}</span>
      <span className="text-good">+{changed.filter(({ right }) => right).length}</span>
    </>
  );
}
