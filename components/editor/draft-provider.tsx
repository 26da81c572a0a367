"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { toast } from "sonner";
import type { RuleSettings } from "@/lib/rules/settings";
import type { DesignHeading } from "@/lib/server/design/get-design";
import type { OpenConflict } from "@/lib/server/draft/get-draft";
import { designQuery } from "../design/queries";
import type { OutputOf } from "../door";
import { type getDraftAction, saveDraftAction } from "./actions";
import { Autosave, type AutosaveState } from "./autosave";
import { draftQuery } from "./queries";
import { unsavedStore } from "./unsaved-store";

interface OpenDesign {
  design: DesignHeading;
  autosave: Autosave;
  conflicts: readonly OpenConflict[];
  settings: RuleSettings;
}

const OpenDesignContext = createContext<OpenDesign | null>(null);

interface Props {
  design: DesignHeading;
  draft: OutputOf<typeof getDraftAction>;
  settings: RuleSettings;
  children: ReactNode;
}

/** Holds a design's draft above its tabs, so that moving between them loses no keystroke. */
export function DraftProvider({ settings, children, ...loaded }: Props): ReactNode {
  const { id, slug } = loaded.design;
  const router = useRouter();
  const queryClient = useQueryClient();
  const { data: design } = useQuery({ ...designQuery(slug), initialData: loaded.design });
  const { data: draft } = useQuery({ ...draftQuery(slug), initialData: loaded.draft });
  const [autosave] = useState(
    () =>
      new Autosave(draft, {
        store: unsavedStore(id),
        save: (baseRevision, content) => saveDraftAction({ slug, baseRevision, content }),
        onSaved({ merged, conflicted }) {
          void queryClient.invalidateQueries(designQuery(slug));
          if (conflicted) {
            // The field now holds the other text, and further keys were not meant for that.
            if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
            void queryClient.invalidateQueries(draftQuery(slug));
          } else if (merged) {
            toast("Merged with changes that were saved elsewhere.");
          }
        },
      }),
  );

  useEffect(() => autosave.receive(draft), [autosave, draft]);

  useEffect(() => {
    function saveOnShortcut(event: KeyboardEvent): void {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void autosave.flush();
    }
    function warnIfStuck(event: BeforeUnloadEvent): void {
      if (autosave.getState().problem) event.preventDefault();
    }
    autosave.recover();
    const listening = new AbortController();
    window.addEventListener("keydown", saveOnShortcut, { signal: listening.signal });
    window.addEventListener("beforeunload", warnIfStuck, { signal: listening.signal });
    window.addEventListener("online", autosave.flush, { signal: listening.signal });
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
    () => ({ design, autosave, conflicts: draft.conflicts, settings }),
    [design, autosave, draft.conflicts, settings],
  );
  return <OpenDesignContext value={open}>{children}</OpenDesignContext>;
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
