import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { OutputOf } from "../door";
import { unwrap } from "../use-action";
import { findExistingAction } from "./actions";

export type Existing = OutputOf<typeof findExistingAction>;

/** Asked of the studio as it is now, and never kept with the answers. */
export function useExisting(sentence: string, enabled: boolean): UseQueryResult<Existing> {
  return useQuery({
    queryKey: ["existing", sentence],
    queryFn: () => unwrap(findExistingAction({ sentence })),
    gcTime: 0,
    enabled,
  });
}
