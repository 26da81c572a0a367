import fs from "node:fs";
import path from "node:path";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { FileError, RawFile } from "@/lib/formats/source-file";
import { fail, ok, type Result } from "@/lib/result";
import { collectFiles } from "../disk/collect-files";
import { isInside } from "../disk/confine";

export interface ProjectFiles {
  files: RawFile[];
  named: Set<string>;
  unread: FileError[];
}

/** Hosts run a reading tool without asking, so it reads only the folder that it was started in. */
export async function readProjectFiles(
  paths: readonly string[],
  from: AnyFormatId | undefined,
): Promise<Result<ProjectFiles>> {
  const root = fs.realpathSync.native(process.cwd());
  const isOurs = (file: string): boolean => {
    const real = fs.existsSync(file) ? fs.realpathSync.native(file) : path.resolve(file);
    return real === root || isInside(root, real);
  };
  const outside = paths.find((file) => !isOurs(file));
  if (outside !== undefined) {
    const message = `\`${outside}\` is outside \`${root}\`, the folder that this server was started in.`;
    return fail("forbidden", message, "Send its text in `files` instead.");
  }

  const { files, named, refused, unreachable } = await collectFiles(paths, undefined, from);
  const shown = (file: string): string => path.relative(root, file).replaceAll(path.sep, "/");
  const linkedOut = new Set(files.map((file) => file.path).filter((file) => !isOurs(file)));
  const message = "It is a link to a file outside this folder. Send its text in `files` instead.";
  const unread = [...linkedOut].map((file) => ({ path: file, line: 1, message }));
  return ok({
    files: files.flatMap((file) =>
      linkedOut.has(file.path) ? [] : { ...file, path: shown(file.path) },
    ),
    named: new Set([...named].map(shown)),
    unread: [...unreachable, ...refused, ...unread].map((it) => ({ ...it, path: shown(it.path) })),
  });
}
