import { clsx } from "clsx";
import { createElement, type ReactNode } from "react";
import { plural } from "@/lib/text/plural";
import { Panel, PanelNote } from "../ui/panel";
import { type DiffLine, diffRows } from "./diff-rows";

const SIDES = {
  left: { tag: "del", sign: "−", line: "bg-bad/8", word: "bg-bad/25" },
  right: { tag: "ins", sign: "+", line: "bg-good/8", word: "bg-good/25" },
} as const;

interface Props {
  title: string;
  before: string;
  after: string;
  labels: readonly [string, string];
}

export function TextDiff({ title, before, after, labels }: Props): ReactNode {
  const rows = diffRows(before, after);
  const changed = rows.flatMap((row) => (row.kind === "changed" ? row : []));
  const tally = (
    <>
      <span className="text-bad">−{changed.filter(({ left }) => left).length}</span>
      <span className="text-good">+{changed.filter(({ right }) => right).length}</span>
    </>
  );
  if (changed.length === 0) {
    return (
      <Panel title={title}>
        <PanelNote>The words are the same. Only the line ends or the encoding differ.</PanelNote>
      </Panel>
    );
  }
  return (
    <Panel title={title} aside={tally}>
      <table className="w-full table-fixed font-mono text-xs/5">
        <thead>
          <tr className="border-b text-left font-sans text-muted">
            {labels.map((label) => (
              <th key={label} className="px-3.5 py-1.5 font-medium last:border-l">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place
            <tr key={index}>
              {row.kind === "gap" ? (
                <td colSpan={2} className="bg-canvas py-1 text-center font-sans text-muted">
                  {plural(row.lines, "unchanged line")}
                </td>
              ) : (
                <>
                  <Cell side="left" line={row.left} changed={row.kind === "changed"} />
                  <Cell side="right" line={row.right} changed={row.kind === "changed"} />
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

interface CellProps {
  side: keyof typeof SIDES;
  line: DiffLine | null;
  changed: boolean;
}

function Cell({ side, line, changed }: CellProps): ReactNode {
  const look = SIDES[side];
  if (!line) return <td className="bg-canvas last:border-l" />;
  const words = line.parts.map((part, index) =>
    index % 2 === 0
      ? part
      : createElement(look.tag, { className: `rounded-xs no-underline ${look.word}` }, part),
  );
  return (
    <td className={clsx("align-top last:border-l", changed && look.line)}>
      <div className="flex">
        <span className="w-9 shrink-0 select-none text-right text-muted max-sm:hidden">
          {line.number}
        </span>
        <span className="w-5 shrink-0 select-none text-center text-muted">
          {changed && look.sign}
        </span>
        {createElement("span", { className: "wrap-anywhere whitespace-pre-wrap pr-2" }, ...words)}
      </div>
    </td>
  );
}
