"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { InstallationRow } from "@/lib/server/install/list-installations";
import type { Target } from "@/lib/ship/target";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { TextInput } from "../fields/text-field";
import { ShortList } from "../ship/short-list";
import { usePlanDialog } from "../ship/use-plan-dialog";
import { Panel, PanelNote } from "../ui/panel";
import { Segmented } from "../ui/segmented";
import { useDebounced } from "../ui/use-debounced";
import { useUrlChoice, useUrlText } from "../ui/use-url-choice";
import { InstalledRow } from "./installed-row";
import { SelectedActions } from "./selected-actions";
import { useTicks } from "./use-ticks";

const VIEWS = {
  all: { label: "All", shows: () => true },
  behind: { label: "Behind", shows: ({ isBehind }: InstallationRow) => isBehind },
  testing: { label: "In testing", shows: ({ isTesting }: InstallationRow) => isTesting },
};
const VIEW_NAMES = ["all", "behind", "testing"] as const;
const VIEW_OPTIONS = VIEW_NAMES.map((value) => ({ value, label: VIEWS[value].label }));

interface Props {
  target: Target;
  installations: readonly InstallationRow[];
}

export function InstalledList({ target, installations }: Props): ReactNode {
  const mayShip = useMe().may("publish");
  const [dialog, showPlan] = usePlanDialog();
  const [view, setView] = useUrlChoice("show", VIEW_NAMES);
  const [inUrl, putInUrl] = useUrlText("q");
  const [text, setText] = useState(inUrl);
  const settled = useDebounced(text.trim(), 400);
  useEffect(() => putInUrl(settled), [putInUrl, settled]);
  const ticks = useTicks();
  const sought = text.trim().toLowerCase();
  const rows = installations.filter((one) => one.slug.includes(sought) && VIEWS[view].shows(one));
  const selected = rows.filter(({ slug }) => ticks.ticked.has(slug));

  return (
    <Panel
      title="Installed"
      aside={installations.length > 0 && plural(installations.length, "design")}
    >
      {installations.length === 0 ? (
        <PanelNote>Nothing is installed here yet.</PanelNote>
      ) : (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b px-3.5 py-2">
          {mayShip && (
            <input
              {...ticks.box(rows.map(({ slug }) => slug))}
              aria-label={`Select all ${rows.length}`}
            />
          )}
          <div className="w-56 max-w-full">
            <TextInput
              type="search"
              aria-label="Filter by name"
              placeholder="Filter by name"
              value={text}
              onChange={setText}
            />
          </div>
          <Segmented label="Show" value={view} options={VIEW_OPTIONS} onChange={setView} />
          <SelectedActions selected={selected} onAsk={(request) => showPlan(target, request)} />
        </div>
      )}
      {installations.length > 0 && rows.length === 0 && <PanelNote>Nothing matches.</PanelNote>}
      <ShortList label="Installed designs" items={rows} first={25} className="divide-y">
        {(row) => (
          <InstalledRow
            key={row.slug}
            installed={row}
            box={mayShip ? ticks.box([row.slug]) : null}
            onAsk={(request) => showPlan(target, request)}
          />
        )}
      </ShortList>
      {dialog}
    </Panel>
  );
}
