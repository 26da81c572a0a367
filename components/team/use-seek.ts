import { useEffect, useState } from "react";
import { focusField } from "../fields/focus-field";

/**
 * Puts the cursor in a field that may not be on the page yet: its form is still to be selected, or
 * its fold to be opened. Where the field has no control of its own, the nearest around it does.
 */
export function useSeek(): [string | null, (field: string | null) => void] {
  const [sought, seek] = useState<string | null>(null);
  useEffect(() => {
    if (sought === null) return;
    const timer = setTimeout(() => {
      const segments = sought.split(".");
      segments.some((_, cut) => focusField(segments.slice(0, segments.length - cut).join(".")));
      seek(null);
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [sought]);
  return [sought, seek];
}

/** The router renders a change of URL in a transition, a moment later. */
const SETTLING_MS = 120;
