import fs from "node:fs";
import { z } from "zod";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { secretInputSchema } from "@/lib/models/secret-input";
import { fail, ok, type Result } from "@/lib/result";
import { TARGET_KINDS } from "@/lib/ship/target";
import { plural } from "@/lib/text/plural";
import { firstFree, slugify } from "@/lib/text/slugify";
import { recordEvent } from "../activity/record-event";
import { type Db, transaction } from "../database/client";
import { explainDiskError } from "../disk/disk-failure";
import { storeSecret } from "../secret/stored-secret";
import { defineUseCase } from "../use-case";
import { NO_SUCH_TARGET, toTarget } from "./find-target";
import { freeName, isAt, type Place, readPlace } from "./read-place";

const targetInputSchema = z.object({
  /** The target that this changes. */
  id: z.string().optional(),
  name: z.string().trim().max(200).optional(),
  kind: z.enum(TARGET_KINDS),
  address: z.string().max(4096),
  hosts: z.array(z.enum(ANY_FORMAT_IDS)).default([]),
  /** `keep` holds only while the address stays the same. */
  token: z.union([z.enum(["keep", "none"]), secretInputSchema]).default("keep"),
  /** Make the folder if it is not there. */
  create: z.boolean().default(false),
});
export type TargetInput = z.output<typeof targetInputSchema>;

type Row = Awaited<ReturnType<Db["target"]["findMany"]>>[number];

/** Adds a target, or changes one. One that was removed comes back, with what was installed there. */
export const saveTarget = defineUseCase({
  permission: "administer",
  input: targetInputSchema,
  run: (actor, input) =>
    transaction(async (tx) => {
      const read = readPlace(input.kind, input.address);
      if (!read.ok) return read;
      const place = read.value;
      const rows = await tx.target.findMany();
      const saved = rows.find(({ id, archivedAt }) => id === input.id && !archivedAt);
      if (input.id !== undefined && !saved) return NO_SUCH_TARGET;
      const own = saved ?? rows.find((row) => row.archivedAt && isAt(row, place));
      const others = rows.filter((row) => row !== own);
      const twin = others.find((row) => !row.archivedAt && isAt(row, place));
      if (twin) {
        return fail("conflict", `That is already the target "${twin.name}".`, "Use that one.");
      }
      const isMoving = saved !== undefined && !isAt(saved, place);
      const movable = isMoving ? await mayMove(tx, saved) : ok(undefined);
      if (!movable.ok) return movable;
      const name = await claimName(tx, input.name || own?.name || freeName(place, others), others);
      if (!name.ok) return name;
      const token = tokenFor(place, input.token, isMoving ? null : (own?.token ?? null));
      if (!token.ok) return token;
      const made = makeFolder(place, input.create);
      if (!made.ok) return made;

      const { kind, address } = place;
      const data = {
        name: name.value,
        kind,
        address,
        hosts: JSON.stringify(kind === "gateway" ? ["openclaw"] : [...new Set(input.hosts)]),
        token: token.value,
        archivedAt: null,
        ...(isMoving && { deviceKey: null, originals: null, isLinked: false }),
      };
      const row = await (own
        ? tx.target.update({ where: { id: own.id }, data })
        : tx.target.create({ data }));
      const action = saved ? "target.changed" : "target.added";
      await recordEvent(tx, actor, null, { action, target: row.name, address });
      return ok(toTarget(row));
    }),
});

async function mayMove(tx: Db, { id, name }: Row): Promise<Result<void>> {
  const installed = await tx.design.count({
    where: { installations: { some: { targetId: id, isCurrent: true } } },
  });
  if (installed === 0) return ok(undefined);
  return fail(
    "conflict",
    `"${name}" has ${plural(installed, "design")} installed, so it cannot be pointed elsewhere.`,
    "Uninstall them first, or add the other place as a new target.",
  );
}

/** A removed target gives way, since nobody can see that it holds the name. */
async function claimName(tx: Db, wanted: string, others: Row[]): Promise<Result<string>> {
  const name = slugify(wanted);
  if (!name) {
    return fail("invalid", "A target's name is part of a URL.", "Use Latin letters or digits.");
  }
  const holder = others.find((row) => row.name === name);
  if (holder?.archivedAt === null) {
    return fail("name_taken", `Another target is called "${name}".`, "Choose another name.");
  }
  if (holder) {
    const spare = firstFree(`${name}-removed`, (free) => others.some((row) => row.name === free));
    await tx.target.update({ where: { id: holder.id }, data: { name: spare } });
  }
  return ok(name);
}

function tokenFor(
  place: Place,
  given: TargetInput["token"],
  kept: string | null,
): Result<string | null> {
  if (place.kind !== "gateway" || given === "none") return ok(null);
  if (given === "keep") return ok(kept);
  if ("value" in given && !given.value.trim()) {
    return fail("invalid", "The token is empty.", "Copy it from the gateway's settings again.");
  }
  const stored = storeSecret("value" in given ? { value: given.value.trim() } : given);
  return stored.ok ? ok(JSON.stringify(stored.value)) : stored;
}

function makeFolder(place: Place, isWanted: boolean): Result<void> {
  if (place.kind === "gateway" || place.exists) return ok(undefined);
  if (!isWanted) {
    return fail(
      "not_found",
      `There is no folder \`${place.address}\`.`,
      "Check the path's spelling, or ask for it to be created.",
    );
  }
  try {
    fs.mkdirSync(place.address, { recursive: true });
    return ok(undefined);
  } catch (error) {
    const { message, remedy } = explainDiskError(error);
    return fail("unavailable", `\`${place.address}\` cannot be created. ${message}`, remedy);
  }
}
