import { useEffect, useState } from "react";
import { focusField } from "../fields/focus-field";

interface Quest {
  field: string;
  /** The step or the selection whose form holds it. */
  place: string;
}

/**
 * Puts the cursor in a field that may not be on the page yet: its form is still to be shown, or its
 * fold to be opened. Where the field has no control of its own, the nearest around it does.
 */
export function useSeek(place: string | null): [string | null, (quest: Quest) => void] {
  const [quest, seek] = useState<Quest | null>(null);
  const sought = quest && quest.place === place ? quest.field : null;
  useEffect(() => {
    if (sought === null) return;
    const segments = sought.split(".");
    segments.some((_, cut) => focusField(segments.slice(0, segments.length - cut).join(".")));
    seek(null);
  }, [sought]);
  return [sought, seek];
}
