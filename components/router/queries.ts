import { useQuery } from "@tanstack/react-query";
import type { OutputOf } from "../door";
import { unwrap } from "../use-action";
import { getRouterStatusAction } from "./actions";

const POLL_MS = 400;

export type RouterStatus = OutputOf<typeof getRouterStatusAction>;

/** Starts from what the page loaded, and follows the model while it is being prepared. */
export function useRouterStatus(initialData: RouterStatus): RouterStatus {
  return useQuery({
    queryKey: ["router-status"],
    queryFn: () => unwrap(getRouterStatusAction({})),
    initialData,
    gcTime: 0,
    refetchInterval: ({ state }) =>
      state.data && "done" in state.data.preparation ? POLL_MS : false,
  }).data;
}
