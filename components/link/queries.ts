import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { getDriftTextsAction, getStatusAction, listDriftAction } from "./actions";

export interface Scope {
  target?: string;
  slug?: string;
}

export const DRIFT_KEY = ["drift"];

/** `useDiskFocus` reads again on focus. React Query would, but only when a hidden tab is shown. */
const OPTIONS = { refetchOnWindowFocus: false, retry: false };

export function statusQuery(scope: Scope) {
  return queryOptions({
    ...OPTIONS,
    queryKey: [...DRIFT_KEY, "status", scope],
    queryFn: async () => (await unwrap(getStatusAction(scope))).targets,
  });
}

export const driftListQuery = queryOptions({
  ...OPTIONS,
  queryKey: [...DRIFT_KEY, "list"],
  queryFn: () => unwrap(listDriftAction({})),
  // An answer from an earlier visit could say that a folder is in step when it no longer is.
  gcTime: 0,
});

export function textsQuery(file: { target: string; slug?: string; path: string }) {
  return queryOptions({
    ...OPTIONS,
    queryKey: [...DRIFT_KEY, "texts", file],
    queryFn: () => unwrap(getDriftTextsAction(file)),
  });
}
