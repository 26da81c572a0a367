import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { findVersion } from "../version/find-version";
import { goLive } from "./go-live";

/** Moves the live pointer to a version that was live before. The draft does not change. */
export const rollBack = defineUseCase({
  permission: "publish",
  input: z.object({ slug: z.string(), version: z.number().int() }),
  run: (actor, { slug, version: number }) =>
    transaction(async (tx) => {
      const design = await findUnarchived(tx, slug);
      if (!design.ok) return design;
      const version = await findVersion(tx, design.value, number);
      if (!version.ok) return version;
      if (design.value.liveVersionId === version.value.id) return ok(undefined);
      if (!(await tx.releaseItem.count({ where: { versionId: version.value.id } }))) {
        return fail(
          "not_passed",
          `Version ${number} was never live, so there is nothing to roll back to.`,
          "Evaluate and publish it instead.",
        );
      }
      return goLive(tx, actor, "rollback", design.value, version.value);
    }),
});
