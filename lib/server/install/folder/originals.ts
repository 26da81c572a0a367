import { z } from "zod";
import type { Db } from "../../database/client";

export interface Original {
  bytes: Uint8Array;
  mode: number;
}

/**
 * What a folder held before Muster. It is saved before any file is written, so that after a crash
 * Muster still knows its own files from those that it found.
 */
export interface Originals {
  /** Null where there was no file. A path that is not here is not Muster's to remove. */
  files: Map<string, Original | null>;
  /** The folders that Muster made. */
  folders: Set<string>;
}

const storedSchema = z.object({
  files: z.array(
    z.tuple([z.string(), z.object({ base64: z.string(), mode: z.number() }).nullable()]),
  ),
  folders: z.array(z.string()),
});

export async function readOriginals(db: Db, targetId: string): Promise<Originals> {
  const row = await db.target.findUnique({ where: { id: targetId }, select: { originals: true } });
  if (!row?.originals) return { files: new Map(), folders: new Set() };
  const { files, folders } = storedSchema.parse(JSON.parse(row.originals));
  return {
    files: new Map(
      files.map(([path, one]) => [
        path,
        one && { bytes: Buffer.from(one.base64, "base64"), mode: one.mode },
      ]),
    ),
    folders: new Set(folders),
  };
}

export async function saveOriginals(db: Db, targetId: string, originals: Originals): Promise<void> {
  const stored: z.infer<typeof storedSchema> = {
    files: [...originals.files].map(([path, one]) => [
      path,
      one && { base64: Buffer.from(one.bytes).toString("base64"), mode: one.mode },
    ]),
    folders: [...originals.folders],
  };
  const data = { originals: JSON.stringify(stored) };
  await db.target.update({ where: { id: targetId }, data, select: { id: true } });
}
