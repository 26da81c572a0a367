import type { SourceFiles } from "@/lib/formats/content";
import { savedLike } from "@/lib/ship/drift-text";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";
import type { StoredInstallation } from "../install/destination";
import { installedFile } from "../install/installed-file";
import { keepImportBase } from "./keep-import-base";
import { prefixOf } from "./prefix-of";
import type { Tracked } from "./read-tracked";

interface Base {
  files: SourceFiles;
  contentHash: string;
  root: string | null;
}

/** Gives an installation a new base. Nothing was installed, so there is nothing to roll back to. */
export async function rebase(
  tx: Db,
  target: Target,
  { installation, design }: Pick<Tracked, "installation" | "design">,
  { files: onDisk, contentHash, root }: Base,
): Promise<void> {
  const { id, format, files: recorded } = installation;
  const detail = root === null ? installation.detail : { inPlace: { root } };
  // The base stays saved as it was, so that an install can still tell a re-save, and keep it.
  const files = onDisk.map((file, at) =>
    savedLike(
      file,
      (at === 0 ? recorded[0] : recorded.find(({ path }) => path === file.path)) ?? file,
    ),
  );
  await tx.installation.update({
    where: { id },
    data: {
      contentHash,
      files: JSON.stringify(files.map(installedFile)),
      detail: JSON.stringify(detail ?? null),
    },
    select: { id: true },
  });
  if (root !== null && recorded[0]?.path !== onDisk[0].path) {
    const sourcePath = prefixOf(target) + onDisk[0].path;
    await tx.design.updateMany({ where: { id: design.id }, data: { sourcePath } });
  }
  await keepImportBase(tx, target, design.id, { format, files, detail });
}

export async function isAsSurveyed(
  tx: Db,
  { id, contentHash }: StoredInstallation,
): Promise<boolean> {
  return (await tx.installation.count({ where: { id, contentHash, isCurrent: true } })) > 0;
}
