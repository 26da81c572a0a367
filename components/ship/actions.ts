"use server";

import { ok } from "@/lib/result";
import { applyInstall } from "@/lib/server/install/apply-install";
import { planInstall } from "@/lib/server/install/plan-install";
import type { UseCase } from "@/lib/server/use-case";
import type { Plan } from "@/lib/ship/plan";
import { withoutTexts } from "@/lib/ship/plan-summary";
import { asAction } from "../door";

/** A plan for several designs travels without their texts, and a design's are fetched when it is opened. */
function briefly<Input>(perform: UseCase<Input, Plan>): UseCase<Input, Plan> {
  return async (actor, input) => {
    const plan = await perform(actor, input);
    return plan.ok && plan.value.designs.length > 1 ? ok(withoutTexts(plan.value)) : plan;
  };
}

export const planInstallAction = asAction(briefly(planInstall));
export const applyInstallAction = asAction(briefly(applyInstall));
