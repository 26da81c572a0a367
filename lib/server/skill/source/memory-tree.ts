import type { RawFile } from "@/lib/formats/source-file";
import { ok } from "@/lib/result";
import type { Tree } from "./tree";

/** Files that carry no modes. One that starts with `#!` is taken to be executable. */
export function memoryTree(files: readonly RawFile[]): Tree {
  const byPath = new Map(files.map(({ path, bytes }) => [path, bytes]));
  return {
    list: async (folder) =>
      ok(
        files
          .filter(({ path }) => path.startsWith(folder))
          .map(({ path, bytes }) => {
            const isScript = new TextDecoder().decode(bytes.subarray(0, 2)) === "#!";
            return { path, kind: isScript ? "executable" : "file", size: bytes.length };
          }),
      ),
    read: async (entries) => ok(entries.map(({ path }) => byPath.get(path) ?? new Uint8Array())),
  };
}
