import { ok } from "@/lib/result";
import { defineUseCase } from "../use-case";
import { marketplaceRequestSchema, placeSchema, rootOf } from "./marketplace-request";
import { prepareMarketplace } from "./prepare-marketplace";

/** It reads skills from folders and hosts, which is more than a reader may have Muster do. */
export const planMarketplace = defineUseCase({
  permission: "publish",
  /** With no place, it is the plan of a zip. */
  input: marketplaceRequestSchema.extend({ place: placeSchema.optional() }),
  async run(actor, { place, ...request }) {
    const root = place ? await rootOf(actor, place) : ok(null);
    if (!root.ok) return root;
    const prepared = await prepareMarketplace(request, root.value);
    return prepared.ok ? ok(prepared.value.plan) : prepared;
  },
});
