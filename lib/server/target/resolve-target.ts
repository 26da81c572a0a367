import { z } from "zod";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { fail, ok, type Result } from "@/lib/result";
import type { Target } from "@/lib/ship/target";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { toTarget } from "./find-target";
import { readGiven, usualHosts, usualToken } from "./read-given";
import { freeName, isAt, readPlace } from "./read-place";
import { saveTarget } from "./save-target";

export interface Resolved {
  target: Target;
  /** False only in a dry run, when the target has no row, and its folder may not exist. */
  isRegistered: boolean;
}

/** For the command line: a target's name, else a path or an address, registered at first use. */
export const resolveTarget = defineUseCase({
  permission: "administer",
  input: z.object({
    given: z.string().trim().min(1),
    /** A known target gains these, and loses none. */
    hosts: z.array(z.enum(ANY_FORMAT_IDS)).default([]),
    isDryRun: z.boolean().default(false),
  }),
  async run(actor, { given, hosts, isDryRun }): Promise<Result<Resolved>> {
    const rows = await db().target.findMany();
    const inUse = rows.filter(({ archivedAt }) => !archivedAt);
    const named = inUse.find(({ name }) => name === given);
    if (named && hosts.length === 0) return ok({ target: toTarget(named), isRegistered: true });
    const read = named ? readPlace(named.kind, named.address) : readGiven(given);
    if (!read.ok) return read;
    const place = read.value;
    // A bare word is more likely a mistyped name than a folder to be made.
    if (!named && place.kind === "folder" && !place.exists && !/[\\/]/.test(given)) {
      return fail(
        "not_found",
        `There is no target or folder called "${given}".`,
        `See \`muster target list\`, or write \`./${given}\` for a new folder.`,
      );
    }

    const row = named ?? [...inUse, ...rows].find((one) => isAt(one, place));
    const known = row && toTarget(row);
    const { kind, address } = place;
    const target: Target = known
      ? { ...known, hosts: [...new Set([...known.hosts, ...hosts])] }
      : {
          id: "",
          name: freeName(place, rows),
          kind,
          address,
          hosts: hosts.length > 0 && kind !== "gateway" ? hosts : usualHosts(place),
          isLinked: false,
        };
    const isInUse = row?.archivedAt === null;
    const token = row?.token ? "keep" : usualToken(place);
    const isSettled = isInUse && target.hosts.length === known?.hosts.length && token === "keep";
    if (isDryRun || isSettled) return ok({ target, isRegistered: isInUse });

    const id = isInUse ? target.id : undefined;
    const saved = await saveTarget(actor, { ...target, id, token, create: true });
    return saved.ok ? ok({ target: saved.value, isRegistered: true }) : saved;
  },
});
