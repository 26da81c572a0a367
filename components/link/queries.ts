import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { getDriftTextsAction, getStatusAction } from "./actions";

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

export function textsQuery(file: { target: string; slug?: string; path: string }) {
  return queryOptions({
    ...OPTIONS,
    queryKey: [...DRIFT_KEY, "texts", file],
    queryFn: () => unwrap(getDriftTextsAction(file)),
  });
}
