import { type ReactNode, useState } from "react";
import type { listMarketplaceChoices } from "@/lib/server/marketplace/list-marketplace-choices";
import type { OutputOf } from "../door";
import { TextInput } from "../fields/text-field";
import { Badge } from "../ui/badge";
import { Panel, PanelNote } from "../ui/panel";

export type Choice = OutputOf<typeof listMarketplaceChoices>[number];

interface Props {
  choices: readonly Choice[];
  chosen: ReadonlySet<string>;
  onChange: (slugs: string[]) => void;
}

export function DesignPicker({ choices, chosen, onChange }: Props): ReactNode {
  const [filter, setFilter] = useState("");
  const text = filter.trim().toLowerCase();
  const shown = choices.filter(({ slug, kind, division }) =>
    `${slug} ${kind} ${division ?? ""}`.toLowerCase().includes(text),
  );
  function set(some: readonly Choice[], isOn: boolean): void {
    const changed = new Set(some);
    const next = choices.filter((one) => (changed.has(one) ? isOn : chosen.has(one.slug)));
    onChange(next.map(({ slug }) => slug));
  }
  return (
    <Panel title="Live designs" aside={`${chosen.size} of ${choices.length}`}>
      <div className="flex items-center gap-2.5 border-b px-3.5 py-2">
        <input
          type="checkbox"
          aria-label={text ? "All that match" : "All designs"}
          checked={shown.length > 0 && shown.every(({ slug }) => chosen.has(slug))}
          onChange={({ target }) => set(shown, target.checked)}
        />
        <TextInput
          type="search"
          aria-label="Filter designs"
          placeholder="Filter by name or division"
          value={filter}
          onChange={setFilter}
        />
      </div>
      {shown.length === 0 && <PanelNote>No live design matches.</PanelNote>}
      <ul className="max-h-96 overflow-y-auto py-1 empty:hidden">
        {shown.map((choice) => (
          <li key={choice.slug}>
            <label className="flex min-h-7 items-center gap-2.5 px-3.5 hover:bg-canvas">
              <input
                type="checkbox"
                aria-label={choice.slug}
                checked={chosen.has(choice.slug)}
                onChange={({ target }) => set([choice], target.checked)}
              />
              <span className="min-w-0 flex-1 truncate">{choice.slug}</span>
              {choice.kind === "team" && <Badge>Team</Badge>}
              <span className="text-muted text-xs tabular-nums">v{choice.version}</span>
            </label>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
