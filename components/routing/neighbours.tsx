import type { ReactNode } from "react";
import type { BoundaryEdit } from "@/lib/routing/boundary";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Panel, PanelNote } from "../ui/panel";
import { Neighbour } from "./neighbour";
import type { Survey } from "./use-survey";

interface Props {
  survey: Survey;
  edits: readonly BoundaryEdit[];
  onChange: (edits: BoundaryEdit[]) => void;
}

/** The boundary scan, with what the agent asks of each neighbour. */
export function Neighbours({ survey, edits, onChange }: Props): ReactNode {
  const { neighbours, orphans, rosterSize } = survey.report;
  function replace(edit: BoundaryEdit): void {
    const isEmpty = edit.topic === "" && edit.prompts.length === 0;
    onChange([...edits.filter(({ id }) => id !== edit.id), ...(isEmpty ? [] : [edit])]);
  }
  const blank = (id: string): BoundaryEdit => ({ id, topic: "", prompts: [] });
  return (
    <Panel title="Neighbours" aside={`Among ${plural(rosterSize, "other live agent")}`}>
      {neighbours.length === 0 && (
        <PanelNote>No live agent claims the same work, and none trades prompts with it.</PanelNote>
      )}
      <ul className="divide-y">
        {neighbours.map((neighbour) => (
          <Neighbour
            key={neighbour.name}
            neighbour={neighbour}
            proposals={survey.neighbourPrompts[neighbour.slug] ?? []}
            edit={edits.find(({ id }) => id === neighbour.name) ?? blank(neighbour.name)}
            onChange={replace}
          />
        ))}
        {orphans.map((name) => (
          <li key={name} className="flex items-center justify-between gap-3 p-3.5 text-muted">
            {name} is no longer live, so the edit for it does nothing.
            <Button size="small" onClick={() => replace(blank(name))}>
              Withdraw it
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
