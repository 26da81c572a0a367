import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { listDesignsAction, listTagsAction } from "./actions";

export const tagsQuery = queryOptions({
  queryKey: ["tags"],
  queryFn: () => unwrap(listTagsAction({})),
});

export const searchQuery = (q: string) =>
  queryOptions({
    queryKey: ["search", q],
    queryFn: () => unwrap(listDesignsAction({ q, pageSize: 8 })),
    placeholderData: keepPreviousData,
  });
