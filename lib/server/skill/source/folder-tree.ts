import fs from "node:fs";
import path from "node:path";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { explainDiskError } from "../../disk/disk-failure";
import { LEFT_OUT } from "../../disk/files-under";
import { type Tree, type TreeEntry, tooManyEntries } from "./tree";

export function folderTree(root: string): Tree {
  return {
    list: async (folder) => onDisk(() => listUnder(fs.realpathSync(root), folder)),
    read: async (entries) => onDisk(() => ok(entries.map((entry) => bytesOf(root, entry)))),
  };
}

function listUnder(root: string, start: string): Result<TreeEntry[]> {
  const first = path.resolve(root, start);
  if (!fs.existsSync(first) || fs.realpathSync(first) !== first) return ok([]);
  const entries: TreeEntry[] = [];
  const folders = [start];
  for (const folder of folders) {
    for (const name of fs.readdirSync(path.join(root, folder))) {
      if (LEFT_OUT.has(name)) continue;
      const stats = fs.lstatSync(path.join(root, folder, name));
      const kind = kindOf(stats);
      if (stats.isDirectory()) folders.push(`${folder}${name}/`);
      else if (kind) entries.push({ path: folder + name, kind, size: stats.size });
      if (entries.length + folders.length > LIMITS.archiveEntries) return tooManyEntries();
    }
  }
  return ok(entries);
}

/** Null for a pipe, a socket or a device, which reading could wait on for ever. */
function kindOf(stats: fs.Stats): TreeEntry["kind"] | null {
  if (stats.isSymbolicLink()) return "link";
  if (!stats.isFile()) return null;
  return stats.mode & fs.constants.S_IXUSR ? "executable" : "file";
}

function bytesOf(root: string, entry: TreeEntry): Uint8Array {
  const file = path.join(root, entry.path);
  return entry.kind === "link" ? fs.readlinkSync(file, "buffer") : fs.readFileSync(file);
}

function onDisk<T>(read: () => Result<T>): Result<T> {
  try {
    return read();
  } catch (error) {
    const { message, remedy } = explainDiskError(error);
    return fail("unreadable", `The folder could not be read. ${message}`, remedy);
  }
}
