import { packArchive } from "@/lib/formats/archive";
import { encodeFile } from "@/lib/formats/encoding";
import { type ExportPart, projectFiles } from "@/lib/formats/project-files";
import type { SourceFile } from "@/lib/formats/source-file";
import { saveFile } from "../save-file";

export function downloadFile(file: SourceFile): void {
  download(file.path.slice(file.path.lastIndexOf("/") + 1), encodeFile(file));
}

/** A zip laid out as a project's root, with the format's indexes and the host's settings. */
export function downloadZip(name: string, parts: readonly ExportPart[]): void {
  const files = projectFiles(parts);
  download(name, packArchive(files.map((file) => ({ path: file.path, bytes: encodeFile(file) }))));
}

function download(name: string, bytes: Uint8Array): void {
  saveFile(name, new Blob([bytes.slice()], { type: "application/octet-stream" }));
}
