import { queryOptions } from "@tanstack/react-query";
import type { ShipRequest } from "@/lib/ship/plan";
import { unwrap } from "../use-action";
import { planInstallAction } from "./actions";

/** A plan holds still while it is read. If it has gone stale, carrying it out says so. */
export const planQuery = (target: string, request: ShipRequest) =>
  queryOptions({
    queryKey: ["plan", target, request],
    queryFn: () => unwrap(planInstallAction({ target, request })),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    retry: false,
  });
