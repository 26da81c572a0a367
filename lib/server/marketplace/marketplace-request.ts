import path from "node:path";
import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import { settingsSchema } from "@/lib/ship/marketplace/marketplace";
import { type Actor, may } from "../actor/actor";
import { db } from "../database/client";
import { findTarget } from "../target/find-target";
import { forbidden } from "../use-case";

/** A setting that is left out stays as the folder's marketplace has it. */
export const marketplaceRequestSchema = settingsSchema.partial().extend({
  /** Left out, it is every live design. */
  slugs: z.array(z.string()).min(1).optional(),
});
export type MarketplaceRequest = z.infer<typeof marketplaceRequestSchema>;

export const placeSchema = z.union([
  z.object({ target: z.string() }),
  z.object({ folder: z.string().refine(path.isAbsolute, "The folder needs a full path.") }),
]);

/** A target was chosen by an owner, and only an owner may name any other folder. */
export async function rootOf(
  actor: Actor,
  place: z.infer<typeof placeSchema>,
): Promise<Result<string>> {
  if ("folder" in place) {
    return may(actor, "administer") ? ok(place.folder) : forbidden(actor, "administer");
  }
  const target = await findTarget(db(), place.target);
  if (!target.ok) return target;
  return target.value.kind === "folder"
    ? ok(target.value.address)
    : fail("invalid", `${place.target} is not a project folder.`, "Choose a target that is.");
}
