"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Command } from "cmdk";
import { Search, SunMoon } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { designPath } from "@/lib/design/design-kind";
import { targetPath } from "@/lib/ship/target";
import { useMe } from "../account/me";
import { StageBadge } from "../design/stage-badge";
import { searchQuery } from "../library/queries";
import { KINDS } from "../targets/kinds";
import { targetsQuery } from "../targets/queries";
import { Badge } from "../ui/badge";
import { OVERLAY, SHEET } from "../ui/dialog-sheet";
import type { MenuItem } from "../ui/menu";
import { useDebounced } from "../ui/use-debounced";
import { INNER_DESTINATIONS, isMeant, MAIN_DESTINATIONS } from "./destinations";
import { pageCommands } from "./page-commands";
import { isOffered } from "./places";

const ITEM =
  "flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 data-[selected=true]:bg-sunken";

/** What was typed while the palette's script was still on the way. */
export interface EarlyKeys {
  text: string;
  isEntered: boolean;
}

interface Props {
  early: EarlyKeys;
  go: (href: string) => void;
  onClose: () => void;
  switchTheme: () => void;
}

export function CommandPalette({ early, go, onClose, switchTheme }: Props): ReactNode {
  const me = useMe();
  const [text, setText] = useState(early.text);
  const [highlighted, setHighlighted] = useState("");
  const queryClient = useQueryClient();
  const searched = useDebounced(text, 100);
  const search = useQuery(searchQuery(searched));
  const designs = search.data?.designs ?? [];

  // Targets are offered by name, so they wait for something to be typed.
  const targets = useQuery({ ...targetsQuery, enabled: text !== "" }).data ?? [];

  const isTyped = text.trim() !== "";
  const destinations = [...MAIN_DESTINATIONS, ...(isTyped ? INNER_DESTINATIONS : [])];
  const commands: MenuItem[] = [
    ...pageCommands().filter(({ isMinor }) => isTyped || !isMinor),
    ...destinations
      .filter((destination) => isOffered(destination, me))
      .map((destination) => ({ ...destination, run: () => go(destination.href) })),
    ...targets.map((target) => ({
      label: `Open target ${target.name}`,
      icon: KINDS[target.kind].icon,
      run: () => go(targetPath(target)),
    })),
    { label: "Switch theme", also: "dark light", icon: SunMoon, run: switchTheme },
  ].filter((command) => isMeant(text, command));
  // Designs arrive after the keystroke, so the highlight falls back to whatever is first by then.
  const values = [...commands.map(({ label }) => label), ...designs.map(({ id }) => id)];

  function choose(run: () => void): void {
    onClose();
    run();
  }

  /** Enter may come before the results do, and then means the first of those still to come. */
  function openAheadOfResults(event: KeyboardEvent): void {
    const isBehind = searched !== text || search.isPlaceholderData || search.isPending;
    if (event.key !== "Enter" || event.nativeEvent.isComposing || !isBehind || commands.length > 0)
      return;
    event.preventDefault();
    void openFirst();
  }

  async function openFirst(): Promise<void> {
    if (commands[0]) return choose(commands[0].run);
    const found = await queryClient.fetchQuery(searchQuery(text)).catch(() => null);
    const [first] = found?.designs ?? [];
    if (first) choose(() => go(designPath(first)));
  }

  const enterEarly = useEffectEvent(() => early.isEntered && openFirst());
  useEffect(() => void enterEarly(), []);

  return (
    <Command.Dialog
      onKeyDown={openAheadOfResults}
      open
      onOpenChange={onClose}
      label="Search designs and actions"
      shouldFilter={false}
      value={values.includes(highlighted) ? highlighted : values[0]}
      onValueChange={setHighlighted}
      overlayClassName={OVERLAY}
      contentClassName={`${SHEET} max-w-xl`}
    >
      <div className="flex items-center gap-2.5 border-b px-4">
        <Search className="text-muted" />
        <Command.Input
          value={text}
          // Before the dialog would, which selects the text, so that the next key replaces it.
          autoFocus
          onValueChange={setText}
          placeholder="Search designs and actions"
          className="h-12 w-full text-base outline-none placeholder:text-muted"
        />
      </div>
      <Command.List className="max-h-[60dvh] overflow-y-auto p-1.5 [&_[cmdk-group-heading]]:px-2.5 [&_[cmdk-group-heading]]:py-1 [&_[cmdk-group-heading]]:text-muted [&_[cmdk-group-heading]]:text-xs">
        <Command.Empty className="p-6 text-center text-muted">
          {search.error?.message ?? (search.isFetching ? "Searching…" : "Nothing matches.")}
        </Command.Empty>
        {commands.length > 0 && (
          <Command.Group heading="Actions">
            {commands.map(({ label, icon: Icon, run }) => (
              <Command.Item key={label} value={label} onSelect={() => choose(run)} className={ITEM}>
                <Icon className="text-muted" />
                {label}
              </Command.Item>
            ))}
          </Command.Group>
        )}
        {designs.length > 0 && (
          <Command.Group heading="Designs">
            {designs.map(({ id, kind, slug, description, stage, isHeld }) => (
              <Command.Item
                key={id}
                value={id}
                onSelect={() => choose(() => go(designPath({ kind, slug })))}
                className={ITEM}
              >
                <span className="max-w-[60%] shrink-0 truncate font-medium">{slug}</span>
                <span className="min-w-0 flex-1 truncate text-muted">{description}</span>
                {kind === "team" && <Badge>Team</Badge>}
                <StageBadge stage={stage} isHeld={isHeld} />
              </Command.Item>
            ))}
          </Command.Group>
        )}
      </Command.List>
    </Command.Dialog>
  );
}
