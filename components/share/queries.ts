import { queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { listLinksAction, networkAddressAction } from "./actions";

export const linksQuery = (slug: string) =>
  queryOptions({
    queryKey: ["links", slug],
    queryFn: () => unwrap(listLinksAction({ slug })),
    gcTime: 0,
  });

export const networkAddressQuery = queryOptions({
  queryKey: ["network-address"],
  queryFn: () => unwrap(networkAddressAction({})),
});
