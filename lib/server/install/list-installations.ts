import { z } from "zod";
import { ANY_FORMAT_IDS, type AnyFormatId } from "@/lib/formats/format-id";
import { ok, type Result } from "@/lib/result";
import { isBehind, type Placement } from "@/lib/ship/placement";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { findTarget } from "../target/find-target";
import { defineUseCase } from "../use-case";
import { readPreviousVersions } from "./read-previous-versions";

const formatSchema = z.enum(ANY_FORMAT_IDS);

/** One design at one target. */
export interface InstallationRow extends Placement {
  formats: AnyFormatId[];
  /** The version there has never been live. */
  isTesting: boolean;
  isArchived: boolean;
  canRollBack: boolean;
  installedBy: string;
  installedAt: Date;
}

export const listInstallations = defineUseCase({
  permission: "read",
  input: z.object({ target: z.string().optional(), slug: z.string().optional() }),
  async run(_actor, { target: name, slug }): Promise<Result<InstallationRow[]>> {
    const target = name === undefined ? undefined : await findTarget(db(), name);
    if (target && !target.ok) return target;
    const design = slug === undefined ? undefined : await findDesign(db(), slug);
    if (design && !design.ok) return design;
    return ok(await readRows(target?.value.id, design?.value.id));
  },
});

async function readRows(targetId?: string, designId?: string): Promise<InstallationRow[]> {
  const found = await db().installation.findMany({
    where: { targetId, designId, isCurrent: true, target: { archivedAt: null } },
    select: {
      targetId: true,
      designId: true,
      format: true,
      createdAt: true,
      actor: { select: { name: true } },
      target: { select: { name: true } },
      version: { select: { number: true, releases: { select: { releaseId: true } } } },
      design: {
        select: { slug: true, kind: true, archivedAt: true, live: { select: { number: true } } },
      },
    },
    orderBy: { id: "asc" },
  });
  const previous = new Map<string, Map<string, string>>();
  for (const id of new Set(found.map((row) => row.targetId))) {
    previous.set(id, await readPreviousVersions(db(), id, designId));
  }

  const rows = new Map<string, InstallationRow>();
  for (const { target, design, ...row } of found) {
    const key = `${target.name} ${design.slug}`;
    const version = row.version?.number ?? null;
    const live = design.live?.number ?? null;
    const isTesting = row.version?.releases.length === 0;
    const isArchived = design.archivedAt !== null;
    rows.set(key, {
      target: target.name,
      slug: design.slug,
      kind: design.kind,
      formats: [...(rows.get(key)?.formats ?? []), formatSchema.parse(row.format)],
      version,
      live,
      isBehind: !isArchived && isBehind(version, live, isTesting),
      isTesting,
      isArchived,
      canRollBack: !isArchived && previous.get(row.targetId)?.has(row.designId) === true,
      installedBy: row.actor.name,
      installedAt: row.createdAt,
    });
  }
  return [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}
