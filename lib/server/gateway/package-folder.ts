import os from "node:os";
import path from "node:path";
import { decodeFile, encodeFile } from "@/lib/formats/encoding";
import type { SourceFile } from "@/lib/formats/source-file";
import { fail, ok, type Result } from "@/lib/result";
import type { PackagePlan } from "@/lib/ship/gateway/plan-package";
import { changeFiles } from "../disk/change-files";
import { confineTo } from "../disk/confine";
import { pruneFolders } from "../disk/prune-folders";
import { readBounded } from "../disk/read-bounded";

/** How a package's paths begin in plans and installations, beside the agents' own files. */
export const TEAMS = "~/.agents/teams/";

/** Those of the paths that have a file. */
export function readPackageFiles(paths: Iterable<string>): Result<Map<string, SourceFile>> {
  const { placeOf } = confineTo(teamsFolder());
  const files = new Map<string, SourceFile>();
  for (const shown of paths) {
    const place = placeOf(shown.slice(TEAMS.length));
    if (!place.ok) return place;
    if (!place.value.stats) continue;
    const file = place.value.stats.isFile() ? readAt(place.value.file, shown) : null;
    if (!file?.ok) return fail("unreadable", `${shown} cannot be read as text.`, "Move it away.");
    files.set(shown, file.value);
  }
  return ok(files);
}

/** All or nothing, with `finish` inside. */
export async function changePackages(
  writes: PackagePlan["writes"],
  finish: () => Promise<Result<void>>,
): Promise<Result<void>> {
  if (writes.length === 0) return finish();
  const changes = writes.map(({ path: shown, file }) => ({
    path: shown.slice(TEAMS.length),
    bytes: file && encodeFile(file),
  }));
  const done = await changeFiles(teamsFolder(), changes, finish);
  if (done.ok) pruneFolders(teamsFolder(), changes);
  return done;
}

function teamsFolder(): string {
  return path.join(os.homedir(), ".agents", "teams");
}

function readAt(file: string, shown: string): Result<SourceFile> | null {
  try {
    return decodeFile({ path: shown, bytes: readBounded(file) });
  } catch {
    return null;
  }
}
