import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import type { InboxCount } from "@/lib/server/inbox/count-inbox";
import { unwrap } from "../use-action";
import { countInboxAction } from "./actions";

const KEY = ["inbox"];
const REFRESH_MS = 15_000;

/** Starts from the count that came with the page, and asks again while the tab is in view. */
export function useInboxCount(initialData: InboxCount): InboxCount {
  const queryClient = useQueryClient();
  useEffect(() => void queryClient.setQueryData(KEY, initialData), [queryClient, initialData]);
  return useQuery({
    queryKey: KEY,
    queryFn: () => unwrap(countInboxAction({})),
    initialData,
    staleTime: REFRESH_MS,
    refetchInterval: REFRESH_MS,
    refetchOnWindowFocus: "always",
    retry: false,
  }).data;
}
