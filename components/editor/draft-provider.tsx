"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { usePathname, useRouter } from "next/navigation";
import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { patchBetween } from "@/lib/live/content-patch";
import type { RuleSettings } from "@/lib/rules/settings";
import type { DesignHeading } from "@/lib/server/design/get-design";
import type { OpenConflict, OpenDraft } from "@/lib/server/draft/get-draft";
import { useIsGuest } from "../account/me";
import { designQuery } from "../design/queries";
import { callRoute, linkPath, routeUrl } from "../live/call-route";
import { PeopleHere } from "../live/people-here";
import { useLive } from "../live/use-live";
import { useUndisturbed } from "../live/use-undisturbed";
import { Autosave, type AutosaveState } from "./autosave";
import { draftQuery } from "./queries";
import { unsavedStore } from "./unsaved-store";

interface OpenDesign {
  design: DesignHeading;
  autosave: Autosave;
  conflicts: readonly OpenConflict[];
  settings: RuleSettings;
  /** The link or the sign-in has ended. */
  isCutOff: boolean;
}

const HEADING_PAUSE_MS = 1_200;

const OpenDesignContext = createContext<OpenDesign | null>(null);

interface Props {
  design: DesignHeading;
  draft: OpenDraft;
  settings: RuleSettings;
  children: ReactNode;
}

/** Holds a design's draft above its tabs, so that moving between them loses no keystroke. */
export function DraftProvider({ settings, children, ...loaded }: Props): ReactNode {
  const { id, slug } = loaded.design;
  const router = useRouter();
  const queryClient = useQueryClient();
  // A guest has only the heading that came with their page.
  const enabled = !useIsGuest();
  const { data: design } = useQuery({ ...designQuery(slug), initialData: loaded.design, enabled });
  const { data: draft } = useQuery({ ...draftQuery(slug), initialData: loaded.draft });
  const [openedAt] = useState(draft.revision);
  const [lastSaved, setLastSaved] = useState(openedAt);
  // The last save may go out after the page has been left.
  const link = linkPath(usePathname());
  const [autosave] = useState(
    () =>
      new Autosave(draft, {
        store: unsavedStore(id),
        save: (base, content) =>
          callRoute(routeUrl(slug, "draft", link), "PUT", {
            baseRevision: base.revision,
            content,
            toBase: patchBetween(content, base.content),
          }),
        onSaved({ revision, conflicted }) {
          setLastSaved(revision);
          if (!conflicted) return;
          // The field is about to hold the other text, and further keys were not meant for that.
          if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
          void queryClient.invalidateQueries(draftQuery(slug));
        },
      }),
  );
  const { people, isCutOff } = useLive(slug, () => {
    if (autosave.getState().problem) void autosave.flush();
  });

  useEffect(() => autosave.receive(draft), [autosave, draft]);
  useUndisturbed(autosave.catchUp);

  // The first edit changes the stage. Later ones change little in the heading, so they can wait.
  const revision = Math.max(draft.revision, lastSaved);
  const readHeadingSoon = useEffectEvent(() =>
    setTimeout(
      () => queryClient.invalidateQueries(designQuery(slug)),
      design.stage === "draft" ? HEADING_PAUSE_MS : 0,
    ),
  );
  useEffect(() => {
    if (revision === openedAt) return;
    const timer = readHeadingSoon();
    return () => clearTimeout(timer);
  }, [revision, openedAt]);

  useEffect(() => {
    function saveOnShortcut(event: KeyboardEvent): void {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void autosave.flush();
    }
    function warnIfStuck(event: BeforeUnloadEvent): void {
      if (autosave.getState().problem) event.preventDefault();
    }
    function retryIfStuck(): void {
      if (autosave.getState().problem) void autosave.flush();
    }
    autosave.recover();
    const listening = new AbortController();
    window.addEventListener("keydown", saveOnShortcut, { signal: listening.signal });
    window.addEventListener("beforeunload", warnIfStuck, { signal: listening.signal });
    window.addEventListener("online", autosave.flush, { signal: listening.signal });
    // They may be back from signing in, in another tab.
    window.addEventListener("focus", retryIfStuck, { signal: listening.signal });
    return () => listening.abort();
  }, [autosave]);

  // The router keeps the pages that Back returns to, and they may list this draft as it was.
  useEffect(() => {
    const opened = autosave.getState().content;
    return () => {
      if (autosave.getState().content !== opened)
        void autosave.flush().then((saved) => saved && router.refresh());
    };
  }, [autosave, router]);

  const open = useMemo(
    () => ({ design, autosave, conflicts: draft.conflicts, settings, isCutOff }),
    [design, autosave, draft.conflicts, settings, isCutOff],
  );
  return (
    <OpenDesignContext value={open}>
      <PeopleHere value={people}>{children}</PeopleHere>
    </OpenDesignContext>
  );
}

export function useOpenDesign(): OpenDesign {
  const open = use(OpenDesignContext);
  if (!open) throw new Error("useOpenDesign needs a DraftProvider above it.");
  return open;
}

/** One part of the draft's state. The component renders again only when that part changes. */
export function useDraft<Key extends keyof AutosaveState>(key: Key): AutosaveState[Key] {
  const { autosave } = useOpenDesign();
  const read = () => autosave.getState()[key];
  return useSyncExternalStore(autosave.subscribe, read, read);
}
