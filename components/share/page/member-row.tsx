"use client";

import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { parseSelection } from "../../team/parts";
import { useUrlText } from "../../ui/use-url-choice";

interface Props {
  index: number;
  detail: ReactNode;
  children: ReactNode;
}

/** Open while its member is selected, here or in the graph. */
export function MemberRow({ index, detail, children }: Props): ReactNode {
  const [selected, select] = useUrlText("part");
  const isChosen = parseSelection(selected).member === index;
  return (
    <li ref={isChosen ? bringIntoView : undefined}>
      <button
        type="button"
        aria-expanded={isChosen}
        onClick={() => select(isChosen ? "" : `members.${index}`)}
        className="group -outline-offset-2 flex w-full items-center gap-3 px-3.5 py-2.5 text-left hover:bg-canvas"
      >
        {children}
        <ChevronRight className="text-muted group-aria-expanded:rotate-90" />
      </button>
      {isChosen && detail}
    </li>
  );
}

/** A member that was chosen in the graph may be far down the list. */
function bringIntoView(item: HTMLLIElement | null): void {
  item?.scrollIntoView({ block: "nearest" });
}
