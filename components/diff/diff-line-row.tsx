import { clsx } from "clsx";
import { createElement, memo, type ReactNode } from "react";
import type { DiffRow, Side } from "./diff-rows";
import { canChoose } from "./line-choice";

const LOOKS = {
  left: { tag: "del", sign: "−", line: "bg-bad/8", word: "bg-bad/25", name: "removed line" },
  right: { tag: "ins", sign: "+", line: "bg-good/8", word: "bg-good/25", name: "line" },
} as const;

const NUMBER = "flex w-11 shrink-0 select-none items-start justify-end pr-1 text-muted";

interface Props {
  row: DiffRow;
  /** In two columns where there is room. Otherwise an old line stands above its new one. */
  isSplit: boolean;
  isChoosable: boolean;
  /** Each names the side that it holds for, if any. */
  tabStop: Side | null;
  marked: Side | null;
  noted: Side | null;
}

/** Its props are plain values, so that moving the cursor renders two rows and not thousands. */
export const DiffLineRow = memo(function DiffLineRow(props: Props): ReactNode {
  return (
    <div
      className={clsx(
        "contain-content",
        props.isSplit && "@2xl:grid grid-cols-2 @2xl:*:last:border-l",
      )}
    >
      <Cell side="left" {...props} />
      <Cell side="right" {...props} />
    </div>
  );
});

function Cell({ side, row, isSplit, isChoosable, ...state }: Props & { side: Side }): ReactNode {
  const line = row[side];
  const isEssential = canChoose(row, side);
  if (!isEssential && !isSplit) return null;
  if (!line) return <div className="bg-canvas" />;
  const look = LOOKS[side];
  const isChanged = row.kind === "changed";
  const words = line.parts.map((part, index) =>
    index % 2 === 0
      ? part
      : createElement(look.tag, { className: `rounded-xs no-underline ${look.word}` }, part),
  );
  return (
    <div
      data-side={side}
      data-line={line.number}
      className={clsx(
        "group/line",
        isEssential ? "flex" : "@2xl:flex hidden",
        state.marked === side ? "bg-accent/12" : isChanged && look.line,
        [state.marked, state.noted].includes(side) && "shadow-[inset_2px_0_var(--accent)]",
      )}
    >
      {isChoosable && isEssential ? (
        <button
          type="button"
          tabIndex={state.tabStop === side ? 0 : -1}
          aria-label={`Comment on ${look.name} ${line.number}`}
          className={clsx(
            NUMBER,
            "-outline-offset-2 hover:bg-accent hover:text-on-accent",
            "before:mr-auto before:pl-1 group-hover/line:before:content-['+']",
          )}
        >
          {line.number}
        </button>
      ) : (
        <span className={NUMBER}>{line.number}</span>
      )}
      <span className="w-4 shrink-0 select-none text-center text-muted">
        {isChanged && look.sign}
      </span>
      {createElement("span", { className: "wrap-anywhere whitespace-pre-wrap pr-2" }, ...words)}
    </div>
  );
}
