import type { SourceFile } from "@/lib/formats/source-file";
import { isSameText } from "../drift-text";
import type { FileChange } from "../plan";
import { fileChange } from "./file-changes";

export interface PackageStanding {
  wanted: readonly SourceFile[];
  /** What this installation wrote, and what stood there before it did. */
  written: readonly SourceFile[];
  originals: readonly SourceFile[];
  /** What installations on other gateways wrote: they all share the one folder. */
  shared: readonly SourceFile[];
  /** An earlier try was cut short, and may have written the very files that are wanted. */
  isResumed: boolean;
  present: ReadonlyMap<string, SourceFile>;
}

export interface PackagePlan {
  files: FileChange[];
  /** Null removes the file. */
  writes: { path: string; file: SourceFile | null }[];
  /** The paths that hold someone else's words, and would lose them. */
  replaced: string[];
  originals: SourceFile[];
}

export function planPackage(standing: PackageStanding): PackagePlan {
  const { wanted, written, shared, isResumed, present } = standing;
  const plan: PackagePlan = { files: [], writes: [], replaced: [], originals: [] };
  for (const path of new Set([...wanted, ...written].map((file) => file.path))) {
    const among = (files: readonly SourceFile[]) => files.find((file) => file.path === path);
    const [found, next] = [present.get(path), among(wanted)];
    const isFound = (file?: SourceFile) => !!file && !!found && isSameText(file.text, found.text);
    const isOurs =
      [...written, ...shared].some((file) => file.path === path && isFound(file)) ||
      (isResumed && isFound(next));
    const original = among(standing.originals) ?? (isOurs || among(written) ? undefined : found);

    if (!next && (!found || among(shared))) continue;
    if (!next && !isOurs) {
      plan.files.push({
        path,
        change: "left",
        before: found?.text ?? null,
        after: found?.text ?? null,
      });
      continue;
    }
    const file = next ?? original;
    const stays = isFound(file);
    if (next && original) plan.originals.push(original);
    if (found && !stays && !isOurs) plan.replaced.push(path);
    if (!stays) plan.writes.push({ path, file: file ?? null });
    plan.files.push(fileChange(path, found?.text ?? null, (stays ? found : file)?.text ?? null));
  }
  return plan;
}
