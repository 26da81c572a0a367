import type { DesignKind } from "@/lib/design/design-kind";
import type { Content } from "@/lib/formats/content";
import { useDraft } from "./draft-provider";

export type ContentOf<Kind extends DesignKind> = Extract<Content, { kind: Kind }>;

/** The draft's content, for a page that serves one kind of design. */
export function useContent<Kind extends DesignKind>(kind: Kind): ContentOf<Kind> {
  return ofKind(useDraft("content"), kind);
}

export function ofKind<Kind extends DesignKind>(content: Content, kind: Kind): ContentOf<Kind> {
  if (content.kind !== kind) throw new Error(`This page is not for a ${content.kind}.`);
  return content as ContentOf<Kind>;
}
