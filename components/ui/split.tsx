import type { ReactNode } from "react";

const COLUMNS = {
  left: "lg:grid-cols-[minmax(0,11fr)_minmax(0,9fr)]",
  right: "lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]",
};

interface Props {
  left: ReactNode;
  right: ReactNode;
  wide?: keyof typeof COLUMNS;
}

/** Work on the left and its result on the right, each scrolling by itself. Stacked when narrow. */
export function Split({ left, right, wide = "left" }: Props): ReactNode {
  return (
    <div className={`grid flex-1 grid-cols-1 lg:min-h-0 lg:contain-strict ${COLUMNS[wide]}`}>
      <div className="flex min-h-0 flex-col">{left}</div>
      <div className="flex min-h-0 flex-col max-lg:border-t lg:border-l">{right}</div>
    </div>
  );
}

export function SplitScroller({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex-1 lg:overflow-y-auto lg:contain-strict">
      <div className="@container mx-auto flex max-w-3xl flex-col gap-6 p-4 lg:p-6">{children}</div>
    </div>
  );
}

/** The bar at the top of either side. */
export function SplitBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-11 shrink-0 flex-wrap items-center justify-between gap-x-3 gap-y-1 border-b px-4 py-1">
      {children}
    </div>
  );
}
