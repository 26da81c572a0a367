import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { listCandidatesAction } from "./actions";

export const candidatesQuery = (slug: string) =>
  queryOptions({
    queryKey: ["candidates", slug],
    queryFn: () => unwrap(listCandidatesAction({ slug })),
    gcTime: 0,
  });
