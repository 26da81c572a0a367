import { fail, ok, type Result } from "@/lib/result";
import type { MarketplacePlan } from "@/lib/ship/marketplace/marketplace";

/** Why a plan may not be carried out as it was agreed to. */
export function checkAgreement(
  plan: MarketplacePlan,
  { consents, fingerprint }: { consents: readonly string[]; fingerprint?: string | undefined },
): Result<void> {
  if (fingerprint !== undefined && fingerprint !== plan.fingerprint) {
    return fail("conflict", "The marketplace has changed since it was shown.", "Look at it again.");
  }
  const given = new Set(consents);
  const open = plan.consents.find(({ id }) => !given.has(id));
  return open ? fail("conflict", open.message, "Agree to that, or leave it out.") : ok(undefined);
}
