import { useQuery } from "@tanstack/react-query";
import type { DesignKind } from "@/lib/design/design-kind";
import { useIsGuest } from "../account/me";
import type { OutputOf } from "../door";
import { useDebounced } from "../ui/use-debounced";
import type { findNamesakesAction } from "./actions";
import { namesakesQuery } from "./queries";

export type Namesakes = OutputOf<typeof findNamesakesAction>;

const NONE: Namesakes = [];

/** The designs that have this name, asked for once the typing pauses. */
export function useNamesakes(kind: DesignKind, name: string): Namesakes {
  const settled = useDebounced(name, 200);
  const { data } = useQuery({
    ...namesakesQuery(kind, settled),
    enabled: !useIsGuest() && settled !== "",
  });
  return (settled === name && data) || NONE;
}
