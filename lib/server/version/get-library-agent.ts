import { ok } from "@/lib/result";
import { pinSchema } from "@/lib/team/member";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { readPinned } from "./read-pinned";

/** A version of an agent, for a team to pin, with the live version if that is a newer one. */
export const getLibraryAgent = defineUseCase({
  permission: "read",
  input: pinSchema,
  async run(_actor, pin) {
    const design = await findDesign(db(), pin.slug);
    if (!design.ok) return design;
    const pinned = await readPinned(db(), pin);
    if (!pinned.ok) return pinned;
    const live = await db().version.findFirst({
      where: { liveOf: { id: design.value.id }, number: { gt: pin.version } },
      select: { number: true },
    });
    const newer =
      live && (await readPinned(db(), { slug: design.value.slug, version: live.number }));
    return ok({ pinned: pinned.value, newer: newer?.ok ? newer.value : null });
  },
});
