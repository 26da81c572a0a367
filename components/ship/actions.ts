"use server";

import { ok, type Result } from "@/lib/result";
import { applyInstall } from "@/lib/server/install/apply-install";
import { planInstall } from "@/lib/server/install/plan-install";
import type { UseCase } from "@/lib/server/use-case";
import type { DesignPlan, Plan, ShipRequest } from "@/lib/ship/plan";
import { withoutTexts } from "@/lib/ship/plan-summary";
import { asAction } from "../door";

/** A plan for several designs travels without their texts. */
function briefly<Input>(perform: UseCase<Input, Plan>): UseCase<Input, Plan> {
  return async (actor, input) => {
    const plan = await perform(actor, input);
    return plan.ok && plan.value.designs.length > 1 ? ok(withoutTexts(plan.value)) : plan;
  };
}

export const planInstallAction = asAction(briefly(planInstall));
export const applyInstallAction = asAction(briefly(applyInstall));

/** One design's part of a plan, with its texts. Planned alone, it could get other paths. */
export async function planPartAction(
  target: string,
  request: ShipRequest,
  slug: string,
): Promise<Result<DesignPlan | null>> {
  const plan = await asAction(planInstall)({ target, request });
  return plan.ok ? ok(plan.value.designs.find((design) => design.slug === slug) ?? null) : plan;
}
