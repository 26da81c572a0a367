import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { OutputOf } from "../door";
import { listDesignsAction } from "../library/actions";
import { unwrap } from "../use-action";
import { inspectFolderAction, listTargetsAction, suggestFolderAction } from "./actions";

export type InspectedFolder = OutputOf<typeof inspectFolderAction>;

export const targetsQuery = queryOptions({
  queryKey: ["targets"],
  queryFn: () => unwrap(listTargetsAction({})),
  gcTime: 0,
});

export const suggestionQuery = queryOptions({
  queryKey: ["suggested-folder"],
  queryFn: () => unwrap(suggestFolderAction({})),
  gcTime: 0,
});

export const folderQuery = (address: string) =>
  queryOptions({
    queryKey: ["folder", address],
    queryFn: () => unwrap(inspectFolderAction({ address })),
    placeholderData: keepPreviousData,
    retry: false,
    gcTime: 0,
  });

export const designsQuery = (q: string) =>
  queryOptions({
    queryKey: ["designs-to-install", q],
    queryFn: () => unwrap(listDesignsAction({ q, sort: q ? undefined : "name" })),
    placeholderData: keepPreviousData,
  });
