import type { SourceFile } from "@/lib/formats/source-file";
import type { FileState } from "./drift";
import { isSameText } from "./drift-text";

/** A file as it now is. Null when it is not there. */
export type Present = SourceFile | { unreadable: string } | null;

/** One file's three texts, each null where that side has no such file. */
export interface Compared {
  path: string;
  state: FileState;
  base: string | null;
  disk: string | null;
  studio: string | null;
  message: string | null;
}

interface Sides {
  /** As they were last written or pulled. */
  base: readonly SourceFile[];
  disk: ReadonlyMap<string, Present>;
  /** As the studio would write them now. Null when it has moved on, and they cannot be known. */
  studio: readonly SourceFile[] | null;
}

const MOVED_ON: Partial<Record<FileState, FileState>> = {
  in_step: "changed_in_studio",
  changed_on_disk: "changed_in_both",
};

/** Every file that any side has, the base's first. */
export function compareFiles({ base, disk, studio }: Sides): Compared[] {
  const [bases, studios] = [byPath(base), byPath(studio ?? base)];
  return [...new Set([...bases.keys(), ...studios.keys(), ...disk.keys()])].map((path) => {
    const present = disk.get(path) ?? null;
    const [was, would] = [bases.get(path), studios.get(path)];
    const texts = { base: was?.text ?? null, studio: would?.text ?? null };
    if (present && "unreadable" in present) {
      return { path, state: "unreadable", ...texts, disk: null, message: present.unreadable };
    }
    const sides = { ...texts, disk: present?.text ?? null };
    // A byte-order mark can keep a host from loading a file, so mending that is worth writing.
    const isMended = was?.encoding === present?.encoding && was?.encoding !== would?.encoding;
    const state = stateOf(sides);
    const moved = !studio || (isMended && state === "in_step") ? MOVED_ON[state] : undefined;
    return { path, state: moved ?? state, ...sides, message: null };
  });
}

export function isSame(a: string | null, b: string | null): boolean {
  return a === null || b === null ? a === b : isSameText(a, b);
}

function stateOf({ base, disk, studio }: Pick<Compared, "base" | "disk" | "studio">): FileState {
  if (isSame(disk, studio)) return "in_step";
  if (isSame(disk, base)) return "changed_in_studio";
  if (disk === null) return "missing";
  if (!isSame(studio, base)) return "changed_in_both";
  return base === null ? "new" : "changed_on_disk";
}

function byPath(files: readonly SourceFile[]): Map<string, SourceFile> {
  return new Map(files.map((file) => [file.path, file]));
}
