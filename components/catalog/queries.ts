import { queryOptions } from "@tanstack/react-query";
import type { EntryKey } from "@/lib/catalog/entry";
import { unwrap } from "../use-action";
import { listUsersAction } from "./actions";

export const usersQuery = (of: { id: string } | EntryKey) =>
  queryOptions({
    queryKey: ["catalog-users", of],
    queryFn: () => unwrap(listUsersAction(of)),
    gcTime: 0,
  });
