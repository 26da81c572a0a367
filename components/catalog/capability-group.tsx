import { type ReactNode, useState } from "react";
import type { CapabilityKind } from "@/lib/catalog/capability";
import type { CatalogItem } from "@/lib/server/catalog/get-catalog";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Panel, PanelNote } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { CapabilityBadges } from "./capability-badges";
import { KINDS } from "./kinds";

const FIRST = 11;
const MORE = 100;

const EMPTY: Partial<Record<CapabilityKind, string>> = {
  mcp: "No tools yet. An owner connects a server, and its tools are listed here.",
  skill: "No skills yet. They are read from `~/.agents`, and from folders that an owner adds.",
  data: "None is registered, so every source that a skill or a tool reads counts as outside.",
};

interface Props {
  kind: CapabilityKind;
  items: readonly CatalogItem[];
  action: ReactNode;
  onOpen: (id: string) => void;
}

export function CapabilityGroup({ kind, items, action, onOpen }: Props): ReactNode {
  const [shown, setShown] = useState(FIRST);
  const { many, icon: Icon } = KINDS[kind];
  return (
    <Panel title={many} aside={action}>
      {items.length === 0 && (
        <PanelNote>
          <Sentence text={EMPTY[kind] ?? "None."} />
        </PanelNote>
      )}
      <ul className="divide-y empty:hidden">
        {items.slice(0, shown).map((item) => (
          <li key={item.id} className="relative flex gap-2.5 px-3.5 py-2 hover:bg-canvas">
            <Icon className="mt-0.5 text-muted" />
            <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
              <button
                type="button"
                className="wrap-anywhere text-left font-medium after:absolute after:inset-0"
                onClick={() => onOpen(item.id)}
              >
                {item.title}
              </button>
              {item.kind === "mcp" && (
                <span className="text-muted text-xs">{item.entry?.name}</span>
              )}
              <CapabilityBadges capability={item} />
              <span dir="auto" className="min-w-0 flex-1 basis-48 truncate text-muted">
                {item.description}
              </span>
            </div>
            <span className="shrink-0 text-muted text-xs/5">
              {item.users > 0 ? plural(item.users, "design") : "Unused"}
            </span>
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <div className="border-t px-1.5 py-1">
          <Button size="small" tone="quiet" onClick={() => setShown(shown + MORE)}>
            Show {Math.min(MORE, items.length - shown)} more
          </Button>
        </div>
      )}
    </Panel>
  );
}
