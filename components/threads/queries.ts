import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { listPeopleAction, listThreadsAction } from "./actions";

export const threadsQuery = (slug: string) =>
  queryOptions({
    queryKey: ["threads", slug],
    queryFn: () => unwrap(listThreadsAction({ slug })),
  });

export const mentionableQuery = queryOptions({
  queryKey: ["mentionable"],
  queryFn: () => unwrap(listPeopleAction({})),
  staleTime: 60_000,
});
