import type { ReactNode } from "react";
import type { ScenarioResult } from "@/lib/team/dry-run/run-scenarios";
import type { Team } from "@/lib/team/team";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toast";
import { itemsOf, type Part } from "../form/part";
import { ScenarioForm } from "./scenario-form";

interface Props {
  team: Part<Team>;
  result: ScenarioResult;
  isEditing: boolean;
  onEdit: (id: string | null) => void;
  onConfirm: () => void;
}

export function ScenarioActions({ team, result, isEditing, onEdit, onConfirm }: Props): ReactNode {
  const { scenario, passed } = result;
  const scenarios = team.at("scenarios");
  const saved = itemsOf(scenarios).find(({ value }) => value.id === scenario.id);

  function edit(): void {
    if (!saved) scenarios.update((before) => [...before, scenario]);
    onEdit(isEditing ? null : scenario.id);
  }

  function remove(): void {
    scenarios.update((before) => before.filter(({ id }) => id !== scenario.id));
    const undo = () => scenarios.update((before) => [...before, scenario]);
    toast("Removed the scenario.", { action: { label: "Undo", onClick: undo } });
  }

  return (
    <div className="flex flex-col gap-4 bg-canvas px-3 pb-2.5 shadow-[inset_2px_0_var(--accent)]">
      <div className="flex flex-wrap gap-1.5 pl-6">
        {!(scenario.expected && passed) && (
          <Button size="small" onClick={onConfirm}>
            {scenario.expected ? "Accept the new route" : "Confirm this route"}
          </Button>
        )}
        <Button size="small" onClick={edit}>
          {isEditing ? "Done" : "Edit"}
        </Button>
        {saved && (
          <Button size="small" tone="quiet" onClick={remove}>
            Remove
          </Button>
        )}
      </div>
      {isEditing && saved && <ScenarioForm team={team.value} scenario={saved} />}
    </div>
  );
}
