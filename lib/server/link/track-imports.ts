import { filesInPlace, inPlaceOf } from "@/lib/ship/drift-place";
import type { Target } from "@/lib/ship/target";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { storeContent } from "../database/stored-content";
import type { ImportStep } from "../import/import-step";
import { installedFile } from "../install/installed-file";
import { readInstallations } from "../install/read-installations";
import { type InstallationRecord, recordInstallations } from "../install/record-installations";
import { prefixOf } from "./prefix-of";

interface Imported {
  design: { id: string };
  step: ImportStep;
}

/**
 * Records imported files as their linked folder's base: the new ones that it asked for, and those
 * that it tracks already, when a plain import has just merged a change to them.
 */
export async function trackImports(
  tx: Db,
  actor: Actor,
  imports: readonly Imported[],
): Promise<void> {
  const wanted = imports.filter(({ step }) => step.linkedTo || step.action === "update");
  if (wanted.length === 0) return;
  const folders = await tx.target.findMany({
    where: { isLinked: true, archivedAt: null },
    select: { id: true, address: true },
  });
  for (const folder of folders) {
    const records = [];
    for (const one of wanted) {
      if (!one.step.sourcePath.startsWith(prefixOf(folder))) continue;
      const record = recordOf(folder, one);
      if (one.step.linkedTo === folder.id || (await isTracked(tx, folder, record))) {
        records.push(record);
      }
    }
    if (records.length > 0) await recordInstallations(tx, actor, folder, records);
  }
}

type Folder = Pick<Target, "id" | "address">;

function recordOf(folder: Folder, { design, step }: Imported): InstallationRecord {
  const { sourcePath, content } = step;
  const path = sourcePath.slice(prefixOf(folder).length);
  const root = content.kind === "team" ? path.slice(0, -content.files[0].path.length) : "";
  const files = filesInPlace(content, root, [{ ...content.files[0], path }]).map(installedFile);
  return {
    design,
    edition: { versionId: null, contentHash: storeContent(content).hash },
    deliveries: [{ format: content.format, files, detail: { inPlace: { root } } }],
    keepsOthers: true,
  };
}

async function isTracked(
  tx: Db,
  folder: Folder,
  { design, deliveries: [delivery] }: InstallationRecord,
): Promise<boolean> {
  const rows = await readInstallations(tx, { targetId: folder.id, designId: design.id });
  return rows.some(
    ({ format, files, detail }) =>
      inPlaceOf(detail) &&
      format === delivery?.format &&
      files[0]?.path === delivery.files[0]?.path,
  );
}
