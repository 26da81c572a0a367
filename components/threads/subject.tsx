import type { ReactNode } from "react";
import type { Anchor } from "@/lib/threads/anchor";
import { describeRange, rangeOf } from "@/lib/threads/line-range";
import type { Place } from "@/lib/threads/place";

/** What a thread is on, as it would follow "Comment on". */
export function describeSubject(anchor: Anchor, place: Place): string {
  if (anchor.kind === "design") return "the whole design";
  if (anchor.kind === "field") return anchor.label;
  if (place.kind !== "lines") return `${describeRange(rangeOf(anchor))} of ${anchor.path}`;
  return `${anchor.isRemoved ? "removed " : ""}${describeRange(place.range)}`;
}

/** The lines that a suggestion would replace, while one could still be applied to them. */
export function suggestibleLines(anchor: Anchor, place: Place): string | null {
  const isCurrent = place.kind === "lines" && !place.isEdited;
  return isCurrent && anchor.kind === "lines" && !anchor.isRemoved ? anchor.quote.join("\n") : null;
}

/** The text that was commented on, once the page no longer shows it as it was. */
export function OriginalQuote({ anchor, place }: { anchor: Anchor; place: Place }): ReactNode {
  if (anchor.kind === "design" || ("isEdited" in place && !place.isEdited)) return null;
  const text = anchor.kind === "lines" ? anchor.quote.join("\n") : anchor.quote;
  return (
    <figure className="border-edge border-l-2 pl-2.5 text-muted text-xs">
      <figcaption>It said:</figcaption>
      <blockquote className="wrap-anywhere whitespace-pre-wrap font-mono text-ink text-xs/5">
        {text.trim() === "" ? "(nothing)" : text}
      </blockquote>
    </figure>
  );
}
