import type { ReactNode } from "react";
import type { InstallationRow } from "@/lib/server/install/list-installations";
import { installLive } from "@/lib/ship/placement";
import type { ShipRequest } from "@/lib/ship/plan";
import { Button } from "../ui/button";

interface Props {
  selected: readonly InstallationRow[];
  onAsk: (request: ShipRequest) => void;
}

/** Each button counts the selected designs that it applies to. */
export function SelectedActions({ selected, onAsk }: Props): ReactNode {
  const slugs = (rows: readonly InstallationRow[]): string[] => rows.map(({ slug }) => slug);
  const behind = selected.filter(({ isBehind }) => isBehind);
  const reversible = selected.filter(({ canRollBack }) => canRollBack);
  const actions: [string, number, ShipRequest][] = [
    ["Upgrade", behind.length, installLive(behind)],
    ["Roll back", reversible.length, { action: "roll_back", slugs: slugs(reversible) }],
    ["Uninstall", selected.length, { action: "uninstall", slugs: slugs(selected) }],
  ];
  return (
    <div className="ml-auto flex gap-1.5">
      {actions.map(
        ([label, count, request]) =>
          count > 0 && (
            <Button key={label} size="small" onClick={() => onAsk(request)}>
              {label} {count}
            </Button>
          ),
      )}
    </div>
  );
}
