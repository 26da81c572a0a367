import { useCallback } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import type { Content } from "@/lib/formats/content";
import { useDraft, useOpenDesign } from "./draft-provider";

type ContentOf<Kind extends DesignKind> = Extract<Content, { kind: Kind }>;
export type EditContent<Kind extends DesignKind> = (
  change: (content: ContentOf<Kind>) => ContentOf<Kind>,
) => void;

/** The draft's content, for a page that serves one kind of design. */
export function useContent<Kind extends DesignKind>(kind: Kind): ContentOf<Kind> {
  return ofKind(useDraft("content"), kind);
}

export function useEditContent<Kind extends DesignKind>(kind: Kind): EditContent<Kind> {
  const { autosave } = useOpenDesign();
  return useCallback(
    (change) => autosave.edit((before) => change(ofKind(before, kind))),
    [autosave, kind],
  );
}

function ofKind<Kind extends DesignKind>(content: Content, kind: Kind): ContentOf<Kind> {
  if (content.kind !== kind) throw new Error(`This page is not for a ${content.kind}.`);
  return content as ContentOf<Kind>;
}
