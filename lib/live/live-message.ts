import type { Draft } from "@/lib/design/draft";
import type { Failure } from "@/lib/result";
import { applyPatch } from "./content-patch";
import type { ContentPatch } from "./content-patch-schema";
import type { Where } from "./where";

export const HEARTBEAT_MS = 15_000;

export interface Person {
  id: string;
  name: string;
  where: Where;
}

/** What a design's stream says. It opens with how things stand, so a reader who returns misses nothing. */
export type LiveMessage =
  | { type: "hello"; seat: string; you: string }
  | { type: "draft"; revision: number; patch: ContentPatch }
  | { type: "people"; people: Person[] }
  /** Something other than a save happened. The page reads again whatever it may read. */
  | { type: "changed" }
  | { type: "heartbeat" }
  | { type: "cut-off"; failure: Failure };

/** A stream's first patch is whole, and each later one follows from the one before. */
export function draftAfter(
  draft: Draft | null,
  { revision, patch }: Extract<LiveMessage, { type: "draft" }>,
): Draft {
  if ("whole" in patch) return { revision, content: patch.whole };
  if (!draft) throw new Error("The stream sent edits before it sent the draft.");
  return { revision, content: applyPatch(draft.content, patch) };
}
