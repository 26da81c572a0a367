import { infiniteQueryOptions, queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import {
  countSharedNamesAction,
  listFixableAction,
  previewFixAction,
  proposeCasesForAction,
  proposeRenamesAction,
  weighOverlapsAction,
} from "./actions";

/** What a person is reviewing must not change under them, and is asked for afresh each time. */
const HELD_STILL = { staleTime: "static", gcTime: 0, retry: false } as const;

export const fixableQuery = (request: Parameters<typeof listFixableAction>[0]) =>
  queryOptions({
    queryKey: ["fixable", request],
    queryFn: () => unwrap(listFixableAction(request)),
    ...HELD_STILL,
  });

export const fixQuery = (request: Parameters<typeof previewFixAction>[0]) =>
  queryOptions({
    queryKey: ["fix", request],
    queryFn: () => unwrap(previewFixAction(request)),
    ...HELD_STILL,
  });

export const caseOffersQuery = (slugs: string[]) =>
  infiniteQueryOptions({
    queryKey: ["case-offers", slugs],
    queryFn: ({ pageParam: from }) => unwrap(proposeCasesForAction({ slugs, from })),
    initialPageParam: 0,
    getNextPageParam: ({ next }) => next,
    ...HELD_STILL,
  });

export const sharedNamesQuery = (slugs: string[]) =>
  queryOptions({
    queryKey: ["shared-names", slugs],
    queryFn: () => unwrap(countSharedNamesAction({ slugs })),
    gcTime: 0,
  });

export const renamesQuery = (slugs: string[] | undefined) =>
  queryOptions({
    queryKey: ["renames", slugs],
    queryFn: () => unwrap(proposeRenamesAction({ slugs })),
    ...HELD_STILL,
  });

export type PairFilter = Omit<Parameters<typeof weighOverlapsAction>[0], "page">;

export const weighedPairsQuery = (filter: PairFilter) =>
  infiniteQueryOptions({
    queryKey: ["weighed-pairs", filter],
    queryFn: ({ pageParam: page }) => unwrap(weighOverlapsAction({ ...filter, page })),
    initialPageParam: 1,
    getNextPageParam: ({ next }) => next,
    ...HELD_STILL,
  });
