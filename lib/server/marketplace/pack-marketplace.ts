import { z } from "zod";
import { packArchive } from "@/lib/formats/archive";
import { ok } from "@/lib/result";
import { defineUseCase } from "../use-case";
import { checkAgreement } from "./check-agreement";
import { marketplaceRequestSchema } from "./marketplace-request";
import { prepareMarketplace } from "./prepare-marketplace";

/** A zip of what would be written into an empty folder. */
export const packMarketplace = defineUseCase({
  permission: "publish",
  input: marketplaceRequestSchema.extend({
    consents: z.array(z.string()).default([]),
    fingerprint: z.string().optional(),
  }),
  async run(_actor, input) {
    const prepared = await prepareMarketplace(input, null);
    if (!prepared.ok) return prepared;
    const { plan, changes } = prepared.value;
    const agreed = checkAgreement(plan, input);
    if (!agreed.ok) return agreed;
    const files = changes.flatMap(({ path, bytes, mode }) => (bytes ? { path, bytes, mode } : []));
    return ok({ name: `${plan.settings.name}.zip`, bytes: packArchive(files) });
  },
});
