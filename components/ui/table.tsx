import type { ReactNode } from "react";

interface Props {
  label: string;
  headings: readonly string[];
  rows: readonly (readonly ReactNode[])[];
  /** On a phone each row becomes a list, for a table whose last column must be seen. */
  stacks?: boolean;
}

const STACKED = {
  table: "max-sm:min-w-0",
  head: "max-sm:hidden",
  row: "max-sm:block max-sm:py-1.5 max-sm:first:border-t-0",
  cell: "max-sm:grid max-sm:grid-cols-[4.5rem_1fr] max-sm:py-0.5",
};

export function Table({ label, headings, rows, stacks }: Props): ReactNode {
  const { table = "", head = "", row = "", cell = "" } = stacks ? STACKED : {};
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div tabIndex={0} className="-outline-offset-2 overflow-x-auto">
      <table aria-label={label} className={`w-full min-w-lg text-left text-xs/5 ${table}`}>
        <thead className={`text-muted ${head}`}>
          <tr>
            {headings.map((heading) => (
              <th key={heading} className="px-3.5 py-1.5 font-medium">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place
            <tr key={index} className={`border-t align-top ${row}`}>
              {headings.map((heading, column) => (
                <td key={heading} className={`wrap-break-word px-3.5 py-1.5 ${cell}`}>
                  {stacks && <span className="text-muted sm:hidden">{heading}</span>}
                  {stacks ? <div className="min-w-0">{cells[column]}</div> : cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
