import { z } from "zod";
import type { SecretSummary } from "@/lib/models/secret-input";
import { ok } from "@/lib/result";
import type { Placement } from "@/lib/ship/placement";
import type { Target } from "@/lib/ship/target";
import { db } from "../database/client";
import { whileUnchanged } from "../database/while-unchanged";
import { storedSecretSchema, summariseSecret } from "../secret/stored-secret";
import { defineUseCase } from "../use-case";
import { toTarget } from "./find-target";
import { readPlacements } from "./read-placements";

export interface ListedTarget extends Target {
  /** How many designs it has. */
  installed: number;
  /** Those of them that should take their live version. */
  behind: Placement[];
  token: SecretSummary | null;
}

const allPlacements = whileUnchanged(() => readPlacements(db()));

export const listTargets = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run() {
    const rows = await db().target.findMany({
      where: { archivedAt: null },
      orderBy: { name: "asc" },
    });
    const placements = await allPlacements();
    return ok(
      rows.map((row): ListedTarget => {
        const own = placements.filter(({ target }) => target === row.name);
        return {
          ...toTarget(row),
          installed: own.length,
          behind: own.filter(({ isBehind }) => isBehind),
          token: row.token
            ? summariseSecret(storedSecretSchema.parse(JSON.parse(row.token)))
            : null,
        };
      }),
    );
  },
});
