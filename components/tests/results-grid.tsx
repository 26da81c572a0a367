import { clsx } from "clsx";
import { memo, type ReactNode, useState } from "react";
import type { Grid } from "@/lib/behaviour/results/grid";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Panel, PanelNote } from "../ui/panel";
import { Segmented } from "../ui/segmented";
import { Sentence } from "../ui/sentence";
import { useUrlChoice } from "../ui/use-url-choice";
import { ColumnHeading, GridCell } from "./grid-cells";

type Row = Grid["rows"][number];

const FIRST_ROWS = 50;
const FILTERS = [
  { value: "all", label: "All" },
  { value: "failing", label: "Failing" },
  { value: "changed", label: "Changed" },
] as const;

const latestResult = ({ cells }: Row) => cells.find((cell) => cell && cell.run !== null);

export function ResultsGrid({ columns, rows }: Grid): ReactNode {
  const [filter, setFilter] = useUrlChoice("show", ["all", "failing", "changed"]);
  const [words, setWords] = useState("");
  const [isWhole, setIsWhole] = useState(false);
  const found = rows.filter((row) => {
    const cell = latestResult(row);
    const fits = { all: true, failing: cell?.status === "fail", changed: cell?.change }[filter];
    return fits && `${row.title} ${row.caseId}`.toLowerCase().includes(words.trim().toLowerCase());
  });
  const shown = isWhole ? found : found.slice(0, FIRST_ROWS);
  const tested = columns.find(({ passRate }) => passRate !== null);
  const live = columns.find(({ isLive }) => isLive);
  return (
    <Panel title="Results" aside={plural(rows.length, "case")}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b px-3.5 py-2">
        <input
          type="search"
          aria-label="Find a case"
          placeholder="Find a case"
          className="control w-44 grow sm:grow-0"
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
        <Segmented label="Show" value={filter} options={FILTERS} onChange={setFilter} />
        {tested && live && tested.regressions > 0 && (
          <p className="font-medium text-bad sm:ml-auto">
            {plural(tested.regressions, "case regresses", "cases regress")} against live version{" "}
            {live.version}
          </p>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div tabIndex={0} className="-outline-offset-2 relative max-h-[75dvh] overflow-auto">
        <table aria-label="Cases by version" className="w-full text-left">
          <thead className="sticky top-0 z-10 bg-surface text-xs shadow-[0_1px_var(--line)]">
            <tr className="align-top">
              <th className="w-full px-3.5 py-2 font-medium text-muted">Case</th>
              {columns.map((column) => (
                <ColumnHeading key={column.version} {...column} />
              ))}
            </tr>
          </thead>
          <tbody className="divide-y">
            {shown.map((row) => (
              <GridRow key={row.caseId} row={row} columns={columns} />
            ))}
          </tbody>
        </table>
      </div>
      {found.length === 0 && <PanelNote>No case fits.</PanelNote>}
      {shown.length < found.length && (
        <div className="border-t px-3.5 py-2">
          <Button size="small" onClick={() => setIsWhole(true)}>
            Show all {plural(found.length, "case")}
          </Button>
        </div>
      )}
    </Panel>
  );
}

const GridRow = memo(function GridRow({ row, columns }: { row: Row } & Pick<Grid, "columns">) {
  const { caseId, title, cells } = row;
  const cell = latestResult(row);
  return (
    <tr className={clsx("align-top", cell?.change === "regressed" && "bg-bad/3")}>
      <th scope="row" className="wrap-anywhere min-w-40 px-3.5 py-1.5 font-normal">
        <span dir="auto" className={clsx(!cells[0] && "text-muted")}>
          {title}
        </span>
        {cell?.status === "fail" && (
          <span className="line-clamp-2 text-muted text-xs">
            <Sentence text={cell.note} />
          </span>
        )}
      </th>
      {columns.map(({ version }, at) => (
        <td key={version} className="px-2 py-1.5">
          <GridCell
            cell={cells[at] ?? null}
            caseId={caseId}
            about={`${title}, version ${version}`}
          />
        </td>
      ))}
    </tr>
  );
});
