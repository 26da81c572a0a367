import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fail, ok, type Result } from "@/lib/result";
import { databaseFile } from "../database/location";
import { explainDiskError } from "../disk/disk-failure";
import { expandHome } from "../disk/expand-home";

export interface Folder {
  kind: "folder" | "home";
  /** With every link followed, so that a folder has one spelling. */
  address: string;
  exists: boolean;
}

/** A file manager's "Copy as path" adds the quotes. */
export function expandPath(typed: string): string {
  return expandHome(typed.trim().replace(/^(["'])(.*)\1$/, "$2"));
}

/** The folder that a typed path means, if Muster may install there. */
export function readFolder(typed: string): Result<Folder> {
  const given = expandPath(typed);
  if (!path.isAbsolute(given) || given.includes("\0")) {
    return fail(
      "invalid",
      "That is not a folder's full path.",
      "Start it at the root of the disk, or with `~` for the home folder.",
    );
  }
  try {
    const address = followLinks(path.resolve(given));
    const found = fs.statSync(address, { throwIfNoEntry: false });
    if (found && !found.isDirectory()) {
      return fail("invalid", `\`${address}\` is not a folder.`, "Give the project's folder.");
    }
    const data = followLinks(path.resolve(path.dirname(databaseFile())));
    if (`${address}${path.sep}`.startsWith(`${data}${path.sep}`)) {
      return fail(
        "invalid",
        "That is where the studio keeps its own data.",
        "Choose the folder of a project.",
      );
    }
    const kind = address === followLinks(os.homedir()) ? "home" : "folder";
    return ok({ kind, address, exists: found !== undefined });
  } catch (error) {
    const { message, remedy } = explainDiskError(error);
    return fail("unreadable", `\`${given}\` cannot be opened. ${message}`, remedy);
  }
}

/** Whether two paths lead to one folder now, as they may after one was moved and linked to. */
export function isSameFolder(one: string, other: string): boolean {
  if (one === other) return true;
  const [first, second] = [readFolder(one), readFolder(other)];
  return first.ok && second.ok && first.value.address === second.value.address;
}

/** The real path of as much as exists, then the rest. A link to nothing throws. */
function followLinks(absolute: string): string {
  const parent = path.dirname(absolute);
  const exists = parent === absolute || fs.lstatSync(absolute, { throwIfNoEntry: false });
  return exists
    ? fs.realpathSync.native(absolute)
    : path.join(followLinks(parent), path.basename(absolute));
}
