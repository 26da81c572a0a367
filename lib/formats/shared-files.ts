import type { ExportItem } from "./export-item";
import type { FormatIndex } from "./format";
import type { AnyFormatId } from "./format-id";
import { indexesFor } from "./indexes";
import type { SourceFile } from "./source-file";

/** The format's indexes and the host's settings, as they would be in a project of only these items. */
export function sharedFiles(
  format: AnyFormatId,
  items: readonly Pick<ExportItem, "indexed">[],
  settings?: FormatIndex | null,
): SourceFile[] {
  const entries = items.flatMap(({ indexed }) => indexed);
  return [...indexesFor(format, entries), ...(settings ? [settings] : [])].flatMap((index) => {
    const text = index.update(null, entries);
    return text ? { path: index.paths[0], text, encoding: "utf-8" } : [];
  });
}
