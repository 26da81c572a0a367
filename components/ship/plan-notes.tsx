import type { ReactNode } from "react";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { ShortList } from "./short-list";

export function PlanNotes({
  title,
  notes,
}: {
  title: string;
  notes: readonly string[];
}): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Panel title={title}>
      <ShortList label={title} items={[...new Set(notes)]} first={6} className="divide-y">
        {(note) => (
          <li key={note} className="wrap-anywhere whitespace-pre-wrap px-3.5 py-2">
            <Sentence text={note} />
          </li>
        )}
      </ShortList>
    </Panel>
  );
}
