import { packArchive } from "@/lib/formats/archive";
import { encodeFile } from "@/lib/formats/encoding";
import type { ExportItem } from "@/lib/formats/export-item";
import type { FormatIndex } from "@/lib/formats/format";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { sharedFiles } from "@/lib/formats/shared-files";
import type { SourceFile } from "@/lib/formats/source-file";
import { saveFile } from "../save-file";

export function downloadFile(file: SourceFile): void {
  download(file.path.slice(file.path.lastIndexOf("/") + 1), encodeFile(file));
}

/** A zip laid out as a project's root, with the format's indexes and the host's settings. */
export function downloadZip(
  name: string,
  format: AnyFormatId,
  items: readonly Pick<ExportItem, "files" | "indexed">[],
  settings?: FormatIndex | null,
): void {
  const files = [...items.flatMap((item) => item.files), ...sharedFiles(format, items, settings)];
  download(name, packArchive(files.map((file) => ({ path: file.path, bytes: encodeFile(file) }))));
}

function download(name: string, bytes: Uint8Array): void {
  saveFile(name, new Blob([bytes.slice()], { type: "application/octet-stream" }));
}
