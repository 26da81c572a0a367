import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import { CONSENT_KINDS, type Plan, shipRequestSchema } from "@/lib/ship/plan";
import { db } from "../database/client";
import { findTarget } from "../target/find-target";
import { defineUseCase } from "../use-case";
import { preparePlan } from "./prepare-plan";
import { recordPlan } from "./record-plan";
import { withTargetLock } from "./with-target-lock";

const inputSchema = z.object({
  target: z.string(),
  request: shipRequestSchema,
  /** The ids of the consents that a person gave. */
  consents: z.array(z.string()).default([]),
  /** Kinds of consent that are given whatever the plan holds, as by a flag. */
  consentKinds: z.array(z.enum(CONSENT_KINDS)).default([]),
  /** Of the plan that was seen. */
  fingerprint: z.string().optional(),
});

/** Plans afresh and carries that out, wholly or not at all. */
export const applyInstall = defineUseCase({
  permission: "publish",
  input: inputSchema,
  async run(actor, input): Promise<Result<Plan>> {
    const target = await findTarget(db(), input.target);
    if (!target.ok) return target;
    return withTargetLock(target.value, async () => {
      const prepared = await preparePlan(target.value, input.request);
      if (!prepared.ok) return prepared;
      const { plan, carryOut } = prepared.value;
      const obstacle = obstacleTo(plan, input);
      if (obstacle) return obstacle;
      const done = await carryOut((deliveries) => recordPlan(actor, prepared.value, deliveries));
      return done.ok ? ok(plan) : done;
    });
  },
});

function obstacleTo(
  plan: Plan,
  { consents, consentKinds, fingerprint }: z.output<typeof inputSchema>,
): Result<never> | null {
  const refusal = plan.designs.find(({ refused }) => refused !== null);
  if (refusal) {
    return fail("conflict", `${refusal.slug}: ${refusal.refused}`, "Nothing was changed.");
  }
  if (fingerprint !== undefined && fingerprint !== plan.fingerprint) {
    const message = "The target or a design has changed since this plan was made.";
    return fail("conflict", message, "Look at the new plan and try again.");
  }
  const given = new Set(consents);
  const open = plan.consents.find(({ id, kind }) => !given.has(id) && !consentKinds.includes(kind));
  return open ? fail("conflict", open.message, "Nothing is changed until you agree.") : null;
}
