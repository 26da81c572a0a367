import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { listLinksAction } from "./actions";

export const linksQuery = (slug: string) =>
  queryOptions({
    queryKey: ["links", slug],
    queryFn: () => unwrap(listLinksAction({ slug })),
    gcTime: 0,
  });
