import type { SourceFile } from "@/lib/formats/source-file";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";
import { readDraft } from "../draft/read-draft";
import type { Shipment } from "../install/destination";
import { layOut } from "../install/folder/lay-out";
import { readVersions } from "../install/read-editions";
import type { Tracked } from "./read-tracked";

/**
 * The files that an install would now write to a folder, for the installations that the studio has
 * moved on from. The rest are known by their hash, and cost nothing.
 */
export async function readStudioSides(
  db: Db,
  target: Target,
  wanted: readonly Tracked[],
  all: readonly Tracked[],
): Promise<Map<Tracked, SourceFile[]>> {
  const stale = wanted.filter(({ isBehind }) => isBehind);
  if (target.kind === "gateway" || stale.length === 0) return new Map();
  const designs = new Map(stale.map(({ design }) => [design.id, design]));
  const lives = [...designs.values()].flatMap(({ liveVersionId }) => liveVersionId ?? []);
  const versions = await readVersions(db, target.isLinked ? [] : lives);

  const shipments: Shipment[] = [];
  for (const design of designs.values()) {
    const edition = versions.get(design.liveVersionId ?? "") ?? {
      content: (await readDraft(db, design)).content,
      version: null,
      isTesting: false,
    };
    const own = all.filter((one) => one.design.id === design.id);
    shipments.push({ design, wanted: edition, installed: own.map((one) => one.installation) });
  }
  const others = all.flatMap((one) => (designs.has(one.design.id) ? [] : one.installation));
  const layouts = await layOut(target, shipments, others);
  const byDesign = new Map(layouts.map(({ shipment, hosts }) => [shipment.design.id, hosts]));

  const sides = new Map<Tracked, SourceFile[]>();
  for (const tracked of stale) {
    const { format, files } = tracked.installation;
    const placed = byDesign.get(tracked.design.id)?.get(format);
    if (!placed || placed.refused) continue;
    sides.set(tracked, [
      ...placed.files,
      ...files.filter(({ path }) => placed.kept.includes(path)),
    ]);
  }
  return sides;
}
