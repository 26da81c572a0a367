import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { unwrap } from "../use-action";
import { planMarketplaceAction } from "./actions";

export type MarketplaceRequest = Parameters<typeof planMarketplaceAction>[0];

export const marketplaceQuery = (request: MarketplaceRequest) =>
  queryOptions({
    queryKey: ["marketplace", request],
    queryFn: () => unwrap(planMarketplaceAction(request)),
    placeholderData: keepPreviousData,
    // Planning may clone repositories.
    refetchOnWindowFocus: false,
    retry: false,
    gcTime: 0,
  });
