import { queryOptions } from "@tanstack/react-query";
import type { ShipRequest } from "@/lib/ship/plan";
import { unwrap } from "../use-action";
import { planInstallAction, planPartAction } from "./actions";

/** A plan holds still while it is read. If it has gone stale, carrying it out says so. */
const HELD_STILL = { staleTime: Number.POSITIVE_INFINITY, gcTime: 0, retry: false };

export const planQuery = (target: string, request: ShipRequest) =>
  queryOptions({
    queryKey: ["plan", target, request],
    queryFn: () => unwrap(planInstallAction({ target, request })),
    ...HELD_STILL,
  });

export const planPartQuery = (target: string, request: ShipRequest, slug: string) =>
  queryOptions({
    queryKey: ["plan", target, request, slug],
    queryFn: () => unwrap(planPartAction(target, request, slug)),
    ...HELD_STILL,
  });
