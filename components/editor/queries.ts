import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { getDraftAction } from "./actions";

export const draftQuery = (slug: string) =>
  queryOptions({
    queryKey: ["draft", slug],
    queryFn: () => unwrap(getDraftAction({ slug })),
    gcTime: 0,
  });
