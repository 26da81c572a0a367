import { z } from "zod";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { fail, ok, type Result } from "@/lib/result";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";

const hostsSchema = z.array(z.enum(ANY_FORMAT_IDS));

export const NO_SUCH_TARGET = fail(
  "not_found",
  "That target has been removed.",
  "Reload the page.",
);

/** Leaves a row's secrets behind. */
export function toTarget(row: Omit<Target, "hosts"> & { hosts: string }): Target {
  const { id, name, kind, address, isLinked } = row;
  return { id, name, kind, address, isLinked, hosts: hostsSchema.parse(JSON.parse(row.hosts)) };
}

export async function findTarget(db: Db, name: string): Promise<Result<Target>> {
  const row = await db.target.findUnique({ where: { name, archivedAt: null } });
  if (row) return ok(toTarget(row));
  return fail(
    "not_found",
    `There is no target called "${name}".`,
    "Look it up under Targets, where an owner can add one.",
  );
}
