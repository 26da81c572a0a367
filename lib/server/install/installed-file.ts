import { encodeFile } from "@/lib/formats/encoding";
import type { SourceFile } from "@/lib/formats/source-file";
import type { InstalledFile } from "@/lib/ship/installation";
import { sha256 } from "../sha256";

export function installedFile(file: SourceFile): InstalledFile {
  const { path, text, encoding } = file;
  return { path, text, encoding, hash: sha256(encodeFile(file)) };
}
