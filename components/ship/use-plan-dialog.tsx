import { type ReactNode, useState } from "react";
import type { ShipRequest } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import { LazyPlanDialog } from "./lazy-plan-dialog";

export type ShowPlan = (target: Target, request: ShipRequest) => void;

/** For a whole list, because the row that opened the dialog may be gone before it closes. */
export function usePlanDialog(): [dialog: ReactNode, show: ShowPlan] {
  const [asked, setAsked] = useState<{ target: Target; request: ShipRequest } | null>(null);
  return [
    asked && <LazyPlanDialog {...asked} onClose={() => setAsked(null)} />,
    (target, request) => setAsked({ target, request }),
  ];
}
