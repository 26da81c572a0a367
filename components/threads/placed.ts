import type { ReactNode } from "react";
import type { Anchor } from "@/lib/threads/anchor";
import type { WithFields } from "@/lib/threads/design-field";
import { type Place, placeOf } from "@/lib/threads/place";
import type { Side } from "../diff/diff-rows";

export interface Spot {
  place: Place;
  side: Side;
}

/** A thread, or the box for a new one, and where on the page it goes. */
export interface Placed extends Spot {
  key: string;
  node: ReactNode;
  isUnsent: boolean;
}

/** A thread on lines that a change takes out stands beside them, while the diff shows them. */
export function spotOf(anchor: Anchor, before: WithFields | null, after: WithFields): Spot {
  if (anchor.kind === "lines" && anchor.isRemoved && before) {
    const place = placeOf(anchor, before);
    if (place.kind === "lines" && !place.isEdited) return { place, side: "left" };
  }
  return { place: placeOf(anchor, after), side: "right" };
}
