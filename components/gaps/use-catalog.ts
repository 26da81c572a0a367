import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Capability } from "@/lib/catalog/capability";
import { unwrap } from "../use-action";
import { listCapabilitiesAction } from "./actions";

/** Never kept between pages: the person may be back from making the very tool that was missing. */
export function useCatalog(): UseQueryResult<Capability[]> {
  return useQuery({
    queryKey: ["capabilities"],
    queryFn: () => unwrap(listCapabilitiesAction({})),
    gcTime: 0,
  });
}
