import type { ReactNode } from "react";

interface Props {
  label: string;
  headings: readonly string[];
  rows: readonly (readonly ReactNode[])[];
}

export function Table({ label, headings, rows }: Props): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div tabIndex={0} className="-outline-offset-2 overflow-x-auto">
      <table aria-label={label} className="w-full min-w-lg text-left text-xs/5">
        <thead className="text-muted">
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
            <tr key={index} className="border-t align-top">
              {headings.map((heading, column) => (
                <td key={heading} className="wrap-break-word px-3.5 py-1.5">
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
