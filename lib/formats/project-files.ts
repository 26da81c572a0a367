import type { ExportItem } from "./export-item";
import type { FormatIndex } from "./format";
import type { AnyFormatId } from "./format-id";
import { sharedFiles } from "./shared-files";
import type { SourceFile } from "./source-file";

export interface ExportPart {
  to: AnyFormatId;
  items: readonly Pick<ExportItem, "files" | "indexed">[];
  settings?: FormatIndex | null | undefined;
}

/** Laid out as a project's root. Where two formats want one path, each gets a root of its own. */
export function projectFiles(parts: readonly ExportPart[]): SourceFile[] {
  const roots = parts.map(({ to, items, settings }) => ({
    to,
    files: [...items.flatMap((item) => item.files), ...sharedFiles(to, items, settings)],
  }));
  const paths = roots.flatMap(({ files }) => [...new Set(files.map(({ path }) => path))]);
  const isApart = new Set(paths).size < paths.length;
  return roots.flatMap(({ to, files }) =>
    isApart ? files.map((file) => ({ ...file, path: `${to}/${file.path}` })) : files,
  );
}
