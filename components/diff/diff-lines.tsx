"use client";

import { UnfoldVertical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { plural } from "@/lib/text/plural";
import { DiffLineRow } from "./diff-line-row";
import { type DiffRow, type Fold, foldRows } from "./diff-rows";
import { covers, type LineChoice } from "./line-choice";
import { type Choosing, useLineChoice } from "./use-line-choice";

/** Something that stands under some lines, which are then never folded. */
export interface LineNote {
  key: string;
  lines: LineChoice;
  node: ReactNode;
}

interface Props {
  rows: readonly DiffRow[];
  /** The headings of the two sides. Without them there is one column. */
  columns?: readonly [string, string];
  /** How many lines from the top are shown from the start, changed or not. */
  unfolded?: number;
  notes?: readonly LineNote[];
  choosing?: Choosing;
}

const UNFOLDED_AT_ONCE = 1_000;

export function DiffLines({ rows, columns, unfolded = 0, notes = [], choosing }: Props): ReactNode {
  const [opened, setOpened] = useState<LineChoice[]>([]);
  const top: LineChoice = { side: "right", from: 1, to: unfolded };
  const wanted = [...(unfolded > 0 ? [top] : []), ...opened, ...notes.map(({ lines }) => lines)];
  const items = foldRows(rows, (row) => wanted.some((lines) => covers(lines, row)));
  const shown = items.filter((item) => item.kind !== "fold");
  const { root, cursor, marked, focus } = useLineChoice(shown, choosing);

  function unfold({ from, lines }: Fold): void {
    const to = from + Math.min(lines, UNFOLDED_AT_ONCE) - 1;
    // The button is about to go, and the focus must have somewhere to be.
    flushSync(() => setOpened([...opened, { side: "right", from, to }]));
    focus({ side: "right", line: from });
  }

  function rowWithNotes(row: DiffRow): ReactNode[] {
    const own = notes.filter(({ lines }) => covers(lines, row));
    const ending = own.filter(({ lines }) => row[lines.side]?.number === lines.to);
    return [
      <DiffLineRow
        key={row.right?.number ?? `removed ${row.left?.number}`}
        row={row}
        isSplit={columns !== undefined}
        isChoosable={choosing !== undefined}
        tabStop={cursor && row[cursor.side]?.number === cursor.line ? cursor.side : null}
        marked={marked && covers(marked, row) ? marked.side : null}
        noted={own[0]?.lines.side ?? null}
      />,
      // Siblings of the rows, so that a note whose line moves keeps its state and its focus.
      ...ending.map(({ key, node }) => (
        <div key={key} className="border-y bg-canvas p-2 font-sans text-sm">
          {node}
        </div>
      )),
    ];
  }

  return (
    <div {...root} className="@container font-mono text-xs/5">
      {columns && <Headings columns={columns} />}
      {items.flatMap((item) =>
        item.kind === "fold" ? (
          <button
            key={`fold ${item.from}`}
            type="button"
            onClick={() => unfold(item)}
            className="-outline-offset-2 flex w-full items-center justify-center gap-1.5 bg-canvas py-1 font-sans text-muted hover:bg-sunken hover:text-ink"
          >
            <UnfoldVertical className="size-3.5" />
            Show {item.lines > UNFOLDED_AT_ONCE && "more of "}
            {plural(item.lines, columns ? "unchanged line" : "line")}
          </button>
        ) : (
          rowWithNotes(item)
        ),
      )}
    </div>
  );
}

function Headings({ columns: [left, right] }: { columns: readonly [string, string] }): ReactNode {
  return (
    <div className="flex @2xl:grid grid-cols-2 flex-wrap border-b font-medium font-sans text-muted *:px-3.5 *:py-1.5">
      <span>
        <span className="@2xl:hidden text-bad">− </span>
        {left}
      </span>
      <span className="@2xl:border-l">
        <span className="@2xl:hidden text-good">+ </span>
        {right}
      </span>
    </div>
  );
}
