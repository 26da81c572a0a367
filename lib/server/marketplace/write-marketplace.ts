import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { changeFiles } from "../disk/change-files";
import { pruneFolders } from "../disk/prune-folders";
import { defineUseCase } from "../use-case";
import { checkAgreement } from "./check-agreement";
import { marketplaceRequestSchema, placeSchema, rootOf } from "./marketplace-request";
import { prepareMarketplace } from "./prepare-marketplace";

/** Writes all that has changed, or nothing. Gives the plan that was carried out. */
export const writeMarketplace = defineUseCase({
  permission: "publish",
  input: marketplaceRequestSchema.extend({
    place: placeSchema,
    consents: z.array(z.string()).default([]),
    fingerprint: z.string().optional(),
  }),
  async run(actor, input) {
    const root = await rootOf(actor, input.place);
    if (!root.ok) return root;
    const prepared = await prepareMarketplace(input, root.value);
    if (!prepared.ok) return prepared;
    const { plan, changes } = prepared.value;
    const agreed = checkAgreement(plan, input);
    if (!agreed.ok) return agreed;
    if (changes.length === 0) return ok(plan);

    const event = { name: plan.settings.name, address: root.value, plugins: plan.plugins.length };
    const written = await changeFiles(root.value, changes, () =>
      transaction(async (tx) => {
        await recordEvent(tx, actor, null, { action: "marketplace.written", ...event });
        return ok(undefined);
      }),
    );
    if (!written.ok) return written;
    pruneFolders(root.value, changes);
    return ok(plan);
  },
});
