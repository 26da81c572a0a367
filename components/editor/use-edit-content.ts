import { useCallback, useEffect } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import type { Content } from "@/lib/formats/content";
import { mergeContent } from "@/lib/release/merge-content";
import { syntaxFaults } from "@/lib/release/syntax-faults";
import { isComposingNow } from "../live/use-undisturbed";
import type { Autosave } from "./autosave";
import { useOpenDesign } from "./draft-provider";
import { type ContentOf, ofKind } from "./use-content";

export type EditContent<Kind extends DesignKind> = (
  change: (content: ContentOf<Kind>) => ContentOf<Kind>,
) => void;

/** Edits the open draft, which from then on merges what others save under those edits. */
export function useEditDraft(): Autosave["edit"] {
  const { autosave } = useOpenDesign();
  useEffect(() => autosave.attach({ merge: mergeContent, canShow }), [autosave]);
  return autosave.edit;
}

export function useEditContent<Kind extends DesignKind>(kind: Kind): EditContent<Kind> {
  const edit = useEditDraft();
  return useCallback((change) => edit((before) => change(ofKind(before, kind))), [edit, kind]);
}

/**
 * Writing to a control ends its composition, and a form is locked while its file does not parse,
 * as it often does not while someone else is typing in the source.
 */
function canShow(content: Content): boolean {
  if (isComposingNow()) return false;
  const isInForm = document.hasFocus() && document.activeElement?.closest("[data-field]");
  return !isInForm || Number.isFinite(syntaxFaults(content));
}
