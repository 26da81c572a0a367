import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { listDesignsAction } from "./actions";

export const searchQuery = (q: string) =>
  queryOptions({
    queryKey: ["search", q],
    queryFn: () => unwrap(listDesignsAction({ q, pageSize: 8 })),
    placeholderData: keepPreviousData,
  });
